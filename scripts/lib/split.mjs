// Splits the app's wasm with Binaryen's wasm-split. Each part of src/model/deferred.rs holds the
// functions and constants that are reached only through its gates, which stay shut until it has come.

import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { takeData } from "./deferred-data.mjs";
import { readReferences } from "./references.mjs";
import { without } from "./wasm-file.mjs";

/** The first comes with any other, and holds what several share. */
const PARTS = ["screens", "tools", "games", "check"];
/** What the linker wrote. The later tools drop its relocations, but move no data. */
export const LINKED = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/web/minimax-lab-web.wasm");
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "mutable-globals", "reference-types", "multivalue"];

/** @param {string} tool @param {string[]} args */
function binaryen(tool, args) {
  const flags = FEATURES.map((feature) => `--enable-${feature}`);
  return execFileSync(tool, [...flags, ...args], { encoding: "utf8", maxBuffer: 1 << 30 });
}

/** Who calls whom, and which functions can be called from outside or through a table. @param {string} file */
function readCallGraph(file) {
  /** @type {Map<string, string[]>} */
  const calls = new Map();
  const entries = [];
  for (const line of binaryen("wasm-opt", ["--quiet", "--print-call-graph", file]).split("\n")) {
    const [, name, callee, style] = /^ {2}"([^"]+)"(?: -> "([^"]+)"| \[(.*)\])/.exec(line) ?? [];
    if (!name) continue;
    if (!calls.has(name)) calls.set(name, []);
    if (callee) calls.get(name)?.push(callee);
    // A plain function is drawn white, and drawn again if it is exported or in a table.
    else if (!style.includes("white")) entries.push(name);
  }
  return { calls, entries };
}

/** @template T @param {Map<T, T[]>} uses @param {T[]} starts @param {Set<T>} barred */
function reachable(uses, starts, barred) {
  const reached = new Set(starts);
  for (const item of reached) {
    for (const used of uses.get(item) ?? []) if (!barred.has(used)) reached.add(used);
  }
  return reached;
}

/**
 * For each part, what is reached only through its gates.
 * @template T
 * @param {Map<T, T[]>} uses
 * @param {T[]} entries
 * @param {(item: T) => string} nameOf
 */
export function behindGates(uses, entries, nameOf) {
  const all = [...uses.keys()];
  const gatesOf = PARTS.map((part) => {
    const found = all.filter((item) => nameOf(item).includes(`gate_of_${part}`));
    if (found.length === 0) throw new Error(`The gate of ${part} has been optimised away`);
    return found;
  });
  const gates = new Set(gatesOf.flat());
  const behind = gatesOf.map((own) => reachable(uses, own, gates));
  const others = all.filter((item) => behind.every((part) => !part.has(item)));
  const needed = reachable(uses, [...entries, ...others], gates);
  /** @type {T[][]} */
  const parts = PARTS.map(() => []);
  for (const item of all.filter((item) => !needed.has(item))) {
    const users = behind.filter((part) => part.has(item));
    parts[users.length === 1 ? behind.indexOf(users[0]) : 0].push(item);
  }
  return parts;
}

/** @param {Buffer} main @returns {Buffer[]} each part's data section */
function deferredData(main) {
  const references = readReferences(fs.readFileSync(LINKED));
  if (!references) throw new Error("The linker has kept no relocations");
  const { items, uses, entries } = references;
  return takeData(main, items, behindGates(uses, entries, ({ name }) => name));
}

/**
 * Where Trunk has downloaded wasm-opt for itself there is no wasm-split, and the wasm stays whole.
 * @param {string} file a wasm with its functions' names
 * @returns {{ whole: Buffer, main: Buffer, deferred: Record<string, Buffer> }} without those names
 */
export function split(file) {
  fs.writeFileSync(file, without(fs.readFileSync(file), /^(linking$|reloc\.)/));
  if (spawnSync("wasm-split", ["--version"]).error) {
    const whole = fs.readFileSync(file);
    return { whole, main: whole, deferred: {} };
  }
  const folder = fs.mkdtempSync(join(tmpdir(), "minimax-lab-"));
  const [manifest, main] = ["manifest", "main"].map((name) => join(folder, name));
  /** The inlining that was put off for the gates' sake. @param {string} from */
  const optimised = (from) => {
    binaryen("wasm-opt", ["--quiet", "-Oz", from, "-o", join(folder, "out")]);
    return fs.readFileSync(join(folder, "out"));
  };
  try {
    const { calls, entries } = readCallGraph(file);
    const lists = behindGates(calls, entries, (name) => name).map((names, index) => [PARTS[index], ...names].join("\n"));
    fs.writeFileSync(manifest, lists.join("\n\n"));
    binaryen("wasm-split", [file, "--multi-split", `--manifest=${manifest}`, `--out-prefix=${folder}/`, "-o", main]);
    const mainBytes = fs.readFileSync(main);
    const data = deferredData(mainBytes);
    /** @param {string} part @param {number} index */
    const withData = (part, index) => [part, Buffer.concat([optimised(join(folder, `${part}.wasm`)), data[index]])];
    const deferred = Object.fromEntries(PARTS.map(withData));
    fs.writeFileSync(main, mainBytes);
    return { whole: optimised(file), main: optimised(main), deferred };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
