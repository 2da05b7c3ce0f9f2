// Moves cozy-chess's table of sliding moves, 700 kB of data, from the main wasm to the part that
// reads it. wasm-split moves only code.

import fs from "node:fs";
import { join } from "node:path";

const BUILDS = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/web/build");
const DATA_SECTION = 11;
/** An active segment of the first memory, and the start of its address: `i32.const`. */
const SEGMENT_START = [0x00, 0x41];
const END = 0x0b;

/** Each table that the crate's build script has written, as bytes. */
function tables() {
  const folders = fs.readdirSync(BUILDS).filter((name) => name.startsWith("cozy-chess-"));
  const files = folders.map((name) => join(BUILDS, name, "out/sliding_moves.rs")).filter((file) => fs.existsSync(file));
  return files.map((file) => {
    const numbers = fs.readFileSync(file, "utf8").split("=")[1].match(/\d+/g) ?? [];
    return Buffer.from(BigUint64Array.from(numbers, BigInt).buffer);
  });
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
 * Leaves zeros in its place, which wasm-opt then drops.
 * @param {Buffer} wasm
 * @returns {Buffer} a data section that puts it back, for the end of a module that has none
 */
export function takeChessTable(wasm) {
  const [segments, known] = [dataSegments(wasm), tables()];
  const end = Math.max(...segments.map(({ address, bytes }) => address + bytes.length));
  const memory = Buffer.alloc(end + Math.max(0, ...known.map(({ length }) => length)));
  for (const { address, bytes } of segments) bytes.copy(memory, address);
  const table = known.find((table) => memory.includes(table));
  if (!table) throw new Error("cozy-chess's table of sliding moves is not in the wasm");

  const start = memory.indexOf(table);
  memory.fill(0, start, start + table.length);
  for (const { address, bytes } of segments) memory.copy(bytes, 0, address);
  const head = [1, ...SEGMENT_START, ...encoded(start), END, ...encoded(table.length)];
  return Buffer.concat([Buffer.from([DATA_SECTION, ...encoded(head.length + table.length), ...head]), table]);
}
