/**
 * Calls `save` at each sign that the reader may not come back. No one event is enough: a phone
 * only hides a page before it discards it, and by `pagehide` the page round a frame hears nothing.
 * @param {() => void} save
 */
export function onLeaving(save) {
  for (const type of ["blur", "beforeunload", "pagehide"]) addEventListener(type, save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
}
