// What an author has written on an element.

import { attribute_names } from "build:wasm";

const TREE_ATTRIBUTES = ["tree", "src", "example", "board", "nim", "connect4", "fen", "level", "seed"];
/** The shell's own, and those of HTML's global attributes that no property is named after. */
const OTHER_ATTRIBUTES = ["page", "framed", "class", "role", "is", "exportparts", "xmlns"];
/** `data-`, `aria-`, microdata, event handlers, and the marks of frameworks, which are never a plain word. */
const NOT_OURS = /[^a-z0-9]|^(item|on)/;

/** @type {Set<string> | undefined} the names that need no warning, or have had one */
let passed;

/**
 * An element's attributes as name, value, name, value, …, with its text standing in for `tree`.
 * @param {HTMLElement} element
 */
export function readAttributes(element) {
  // A template that has no URL yet writes `src=""`, and no file will come for that.
  const given = [...element.attributes].filter(({ name, value }) => name !== "src" || value);
  const attributes = given.flatMap(({ name, value }) => [name, value]);
  const text = element.textContent ?? "";
  if (text.trim() && !given.some(({ name }) => TREE_ATTRIBUTES.includes(name))) {
    attributes.push("tree", text);
  }
  return attributes;
}

/**
 * A misspelt attribute is no error, since a page may put its own on any element.
 * Call this once the wasm has started.
 * @param {HTMLElement} element
 */
export function warnOfUnknownAttributes(element) {
  passed ??= new Set([...attribute_names(), ...OTHER_ATTRIBUTES, ...globalAttributes()]);
  for (const name of element.getAttributeNames()) {
    if (passed.has(name) || NOT_OURS.test(name)) continue;
    passed.add(name);
    const known = attribute_names().sort().join(", ");
    console.warn(`<minimax-lab> has no attribute "${name}", and ignores it. It has: ${known}.`, element);
  }
}

function globalAttributes() {
  const properties = [Element, HTMLElement].flatMap(({ prototype }) => Object.keys(prototype));
  return properties.map((name) => name.toLowerCase());
}
