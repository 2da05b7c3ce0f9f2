// Prints what takes the room in a first visit, after a release build.

import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { readReferences } from "../scripts/lib/references.mjs";
import { behindGates, LINKED } from "../scripts/lib/split.mjs";
import { SECTION, sections } from "../scripts/lib/wasm-file.mjs";

/** The first that fits a function's name has it. */
const OWNERS = [
  ["readers of trees, links and examples", /minimax_lab(5|\.\.)input/],
  ["state and storage", /minimax_lab(3|\.\.)app/],
  ["views", /minimax_lab(3|\.\.)web/],
  ["layout and drawing", /minimax_lab(4|\.\.)draw/],
  ["choosing the sentences", /minimax_lab(7|\.\.)narrate/],
  ["the search, values, trees and small games", /minimax_lab/],
  ["Yew and the browser's interfaces", /yew|web_sys|js_sys|wasm_bindgen|gloo/],
  ["Fluent", /fluent|intl_|unic_|tinystr/],
  ["big numbers, zlib and JSON", /num_|miniz|serde/],
  ["Rust's standard library, much of it generic code for our types", /^/],
];

const built = (pattern) => fs.readdirSync("dist").filter((name) => pattern.test(name)).map((name) => fs.readFileSync(`dist/${name}`));
const zipped = (files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);

function codeShares() {
  const { items, uses, entries } = readReferences(fs.readFileSync(LINKED));
  const deferred = new Set(behindGates(uses, entries, ({ name }) => name).flat());
  const sizes = new Map(OWNERS.map(([owner]) => [owner, 0]));
  for (const { name, start, end } of items.filter((item) => item.address === undefined && !deferred.has(item))) {
    const [owner] = OWNERS.find(([, pattern]) => pattern.test(name));
    sizes.set(owner, sizes.get(owner) + end - start);
  }
  const all = [...sizes.values()].reduce((sum, size) => sum + size);
  return [...sizes].map(([owner, size]) => [owner, size / all]);
}

const [wasm] = built(/^app-.*\.wasm$/);
const [code, data] = [SECTION.code, SECTION.data].map((id) => zipped([sections(wasm).find((it) => it.id === id).whole]));
const rows = [
  ...codeShares().map(([owner, share]) => [`Code: ${owner}`, share * code]),
  ["The wasm's constants", data],
  ["Its imports, exports and tables", zipped([wasm]) - code - data],
  ["The script, with the stylesheet", zipped(built(/^app-.*\.js$/))],
  ["The English words", zipped(built(/^words-en-/))],
  ["The page, with its still", zipped(built(/^(index\.html|page-|favicon)/))],
];
console.log("| What | kB |\n|---|---:|");
for (const [what, bytes] of rows) console.log(`| ${what} | ${Math.round(bytes / 1000)} |`);
