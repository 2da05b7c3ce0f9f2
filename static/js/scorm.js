// Ties the element of a SCORM 1.2 package to its course platform. src/homework/scorm.rs writes the page.

import { pack_text, unpack_text } from "build:wasm";
import { onLeaving } from "./leaving.js";
import { Platform } from "./scorm-platform.js";

/** What `cmi.suspend_data` holds. Some platforms lose the score too if it is given more. */
const MOST_CHARACTERS = 4096;
const FORMAT = "1:";
const PAUSE_MS = 1000;
const RETRY_MS = 15_000;

/** @typedef {{ score: number, state: { tries?: number[] } }} Standing */
/** @typedef {"no-platform" | "not-saved" | "too-long" | "saved"} MessageId */

/** @param {MessageId} id @param {boolean} isShown */
function show(id, isShown) {
  document.getElementById(id)?.toggleAttribute("hidden", !isShown);
}

/**
 * Which of `count` variants a student gets. It must never change, or saved work would lose its tree.
 * Ids that count up get one variant after another.
 * @param {string} studentId @param {number} count
 */
function variantOf(studentId, count) {
  const [, start, digits] = /^([^]*?)(\d{0,15})$/.exec(studentId) ?? ["", "", ""];
  const hash = [...start].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return ((hash >>> 0) + Number(digits)) % count;
}

/** @param {object} state */
const pack = (state) => FORMAT + pack_text(JSON.stringify(state));

/** @param {string} packed */
function unpack(packed) {
  try {
    return packed.startsWith(FORMAT) ? JSON.parse(unpack_text(packed.slice(FORMAT.length)) ?? "null") : null;
  } catch {
    return null;
  }
}

/**
 * Answers that don't fit give way to the last that did, and the tries are kept in any case.
 * @param {Standing["state"]} state @param {object | null} lastSaved
 */
function fitting(state, lastSaved) {
  const blank = { ...state, values: [], windows: [], skipped: [], best_move: undefined };
  const unchecked = [lastSaved ?? blank, blank].map((answers) => ({ ...answers, checked: false, tries: state.tries }));
  const lastTry = { ...unchecked[1], tries: state.tries?.slice(-1) };
  return [state, ...unchecked].find((it) => pack(it).length <= MOST_CHARACTERS) ?? lastTry;
}

/**
 * @param {HTMLElement} element @param {Platform} platform @param {object | null} lastSaved
 * @param {BroadcastChannel} otherTabs each has a session of its own, and would save over this one's work
 */
function keepWork(element, platform, lastSaved, otherTabs) {
  /** @type {Standing | undefined} */
  let unsaved;
  let hasChecked = false;
  let timer = 0;

  const save = () => {
    clearTimeout(timer);
    if (!unsaved) return;
    const { score, state } = unsaved;
    const [tries, kept] = [state.tries?.length ?? 0, fitting(state, lastSaved)];
    const isFinished = score === 1 || tries >= Number(element.getAttribute("tries"));
    const isSaved = platform.save(pack(kept), hasChecked || tries > 0 ? score : undefined, isFinished);
    show("not-saved", !isSaved);
    show("too-long", isSaved && kept !== state);
    show("saved", isSaved && tries > 0);
    if (isSaved) {
      unsaved = undefined;
      lastSaved = kept;
    } else {
      timer = setTimeout(save, RETRY_MS);
    }
  };
  /** @param {Standing} standing */
  const saveSoon = (standing) => {
    unsaved = standing;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
  element.addEventListener("score", (event) => {
    const { score, state } = /** @type {CustomEvent<Standing>} */ (event).detail;
    saveSoon({ score, state });
    otherTabs.postMessage({ score, state });
  });
  otherTabs.addEventListener("message", ({ data }) => {
    Object.assign(element, { state: data.state });
    saveSoon(data);
  });
  element.addEventListener("check", () => {
    hasChecked = true;
    save();
  });
  onLeaving(save);
  addEventListener("pagehide", () => platform.finish());
  // A page that comes back from the browser's cache has ended its session.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** Call it once the wasm has started, and before the element has. On any other page it does nothing. */
export function connectToPlatform() {
  const element = document.querySelector("minimax-lab[data-scorm]");
  if (!(element instanceof HTMLElement)) return;
  const session = Platform.connect();
  if (!session) return show("no-platform", true);

  const seed = element.getAttribute("seed");
  const variant = variantOf(session.studentId, Number(element.dataset.scorm));
  if (seed) element.setAttribute("seed", String(BigInt.asUintN(64, BigInt(seed) + BigInt(variant))));
  const state = unpack(session.work);
  if (state) Object.assign(element, { state });
  keepWork(element, session.platform, state, new BroadcastChannel(`${location.pathname} ${session.studentId}`));
}
