// Moves constants, such as the tables of chess, from the main wasm to the part that reads them.
// wasm-split moves only code.

import { dataSection, dataSegments } from "./wasm-file.mjs";

const STAYS = 255;
/** A gap of fewer bytes is cheaper to write again than to begin a segment after. */
const LEAST_GAP = 12;

/**
 * Leaves zeros in their place, which wasm-opt then drops.
 * @param {Buffer} wasm
 * @param {import("./references.mjs").Item[]} items all that the linker wrote
 * @param {import("./references.mjs").Item[][]} parts those of each part
 * @returns {Buffer[]} for each part, a data section that puts its own back
 */
export function takeData(wasm, items, parts) {
  const partOf = new Map(parts.flatMap((own, part) => own.map((item) => [item, part])));
  const constants = items.flatMap((item) => (item.isConstant && item.address !== undefined
    ? [{ from: item.address, to: item.address + item.end - item.start, part: partOf.get(item) ?? STAYS }]
    : []));
  const memory = Buffer.alloc(constants.reduce((end, { to }) => Math.max(end, to), 0));
  const segments = dataSegments(wasm).filter(({ address }) => address < memory.length);
  for (const { address, bytes } of segments) bytes.copy(memory, address);

  const [owners, isClaimed] = [Buffer.alloc(memory.length, STAYS), Buffer.alloc(memory.length)];
  for (const { from, to, part } of constants) {
    for (let at = from; at < to; at++) {
      // One string may be the tail of another.
      owners[at] = isClaimed[at] && owners[at] !== part ? STAYS : part;
      isClaimed[at] = 1;
    }
  }
  for (const { address, bytes } of segments) {
    for (let at = 0; at < bytes.length; at++) if ((owners[address + at] ?? STAYS) !== STAYS) bytes[at] = 0;
  }
  return parts.map((_, part) => dataSection(runs(owners, part).map(([from, to]) => ({ address: from, bytes: memory.subarray(from, to) }))));
}

/** The stretches of memory that hold a part's bytes. @param {Buffer} owners @param {number} part */
function runs(owners, part) {
  /** @type {[number, number][]} */
  const found = [];
  for (let at = owners.indexOf(part); at >= 0; at = owners.indexOf(part, at + 1)) {
    const last = found.at(-1);
    if (last && at - last[1] < LEAST_GAP) last[1] = at + 1;
    else found.push([at, at + 1]);
  }
  return found;
}
