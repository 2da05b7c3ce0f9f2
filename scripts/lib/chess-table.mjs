// Moves cozy-chess's tables, 770 kB of data, from the main wasm to the part that reads them.
// wasm-split moves only code.

import fs from "node:fs";
import { join } from "node:path";

const BUILDS = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/web/build");
const DATA_SECTION = 11;
/** An active segment of the first memory, and the start of its address: `i32.const`. */
const SEGMENT_START = [0x00, 0x41];
const END = 0x0b;

/** Each table that the crate's build script has written, as bytes. */
function slidingMoves() {
  const folders = fs.readdirSync(BUILDS).filter((name) => name.startsWith("cozy-chess-"));
  const files = folders.map((name) => join(BUILDS, name, "out/sliding_moves.rs")).filter((file) => fs.existsSync(file));
  return files.map((file) => {
    const numbers = fs.readFileSync(file, "utf8").split("=")[1].match(/\d+/g) ?? [];
    return Buffer.from(BigUint64Array.from(numbers, BigInt).buffer);
  });
}

/**
 * For each two squares that share a rank, file or diagonal, the squares on it that `isKept`.
 * @param {(square: number, from: number, to: number) => boolean} isKept
 */
function rays(isKept) {
  const squares = Array.from({ length: 64 }, (_, square) => square);
  /** @type {((square: number) => number)[]} each gives one number for all the squares of a line */
  const kinds = [(it) => it >> 3, (it) => it & 7, (it) => (it >> 3) - (it & 7), (it) => (it >> 3) + (it & 7)];
  const sets = squares.flatMap((from) => squares.map((to) => {
    const lineOf = kinds.find((lineOf) => from !== to && lineOf(from) === lineOf(to));
    const kept = squares.filter((it) => lineOf && lineOf(it) === lineOf(from) && isKept(it, from, to));
    return kept.reduce((set, square) => set | (1n << BigInt(square)), 0n);
  }));
  return Buffer.from(BigUint64Array.from(sets).buffer);
}

/** LEB128 at a fixed width, which serves for signed numbers too. @param {number} number */
const encoded = (number) => [0, 7, 14, 21, 28].map((shift) => ((number >>> shift) & 127) | (shift < 28 ? 128 : 0));

/** Each segment's bytes are a view of `wasm`. @param {Buffer} wasm */
function dataSegments(wasm) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value += (wasm[at] & 127) * 2 ** shift;
      if (wasm[at++] < 128) return value;
    }
  };
  while (at < wasm.length && wasm[at++] !== DATA_SECTION) {
    const length = number();
    at += length;
  }
  if (at >= wasm.length) return [];
  number();
  return Array.from({ length: number() }, () => {
    if (SEGMENT_START.some((byte) => wasm[at++] !== byte)) throw new Error("The wasm has a data segment of an unknown kind");
    const address = number();
    at++;
    const length = number();
    return { address, bytes: wasm.subarray(at, (at += length)) };
  });
}

/**
 * Leaves zeros in their place, which wasm-opt then drops.
 * @param {Buffer} wasm
 * @returns {Buffer} a data section that puts them back, for the end of a module that has none
 */
export function takeChessTables(wasm) {
  const between = rays((square, from, to) => (square - from) * (square - to) < 0);
  const [segments, wanted] = [dataSegments(wasm), [slidingMoves(), [between], [rays(() => true)]]];
  const end = Math.max(...segments.map(({ address, bytes }) => address + bytes.length));
  const memory = Buffer.alloc(end + Math.max(...wanted.flat().map(({ length }) => length)));
  for (const { address, bytes } of segments) bytes.copy(memory, address);

  const moved = wanted.flatMap((versions) => {
    const table = versions.find((table) => memory.includes(table));
    if (!table) throw new Error("One of cozy-chess's tables is not in the wasm");
    const start = memory.indexOf(table);
    memory.fill(0, start, start + table.length);
    return [Buffer.from([...SEGMENT_START, ...encoded(start), END, ...encoded(table.length)]), table];
  });
  for (const { address, bytes } of segments) memory.copy(bytes, 0, address);
  const section = Buffer.concat([Buffer.from([wanted.length]), ...moved]);
  return Buffer.concat([Buffer.from([DATA_SECTION, ...encoded(section.length)]), section]);
}
