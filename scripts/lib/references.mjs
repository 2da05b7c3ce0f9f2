// Who refers to whom among a wasm's functions and constants, from the relocations that the linker
// has kept (see build.rs). The format is Linking.md of WebAssembly's tool conventions.

import { dataSegments, Reader, SECTION, sections } from "./wasm-file.mjs";

const SYMBOL_TABLE = 8;
const KIND = { function: 0, data: 1, section: 3 };
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
const TO_A_TYPE = 6;
const WITH_ADDEND = [3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25];

/**
 * A function, or a piece of data. `start` and `end` are its place in its section.
 * @typedef {{ name: string, start: number, end: number, address?: number, isConstant?: boolean }} Item
 */

/**
 * `undefined` if the relocations were not kept.
 * @param {Buffer} wasm as the linker wrote it
 * @returns {{ items: Item[], uses: Map<Item, Item[]>, entries: Item[] } | undefined}
 */
export function readReferences(wasm) {
  const all = sections(wasm);
  /** @param {string | number} wanted */
  const open = (wanted) => all.find(({ id, name }) => id === wanted || name === wanted)?.reader;
  const [linking, code, exported] = [open("linking"), open(SECTION.code), open(SECTION.export)];
  if (!linking || !code || !exported) return undefined;

  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const firstOwn = imports.filter(({ kind }) => kind === "function").length;
  const functions = code.list(() => code.sized()).map(({ start, bytes }) => ({ name: "", start, end: start + bytes.length }));
  const symbols = readSymbols(linking, (index) => functions[index - firstOwn], dataSegments(wasm));
  const data = symbols.filter((item) => item !== undefined).filter((item) => item.address !== undefined);

  const entries = exported.list(() => {
    const [, kind, index] = [exported.name(), exported.number(), exported.number()];
    return kind === KIND.function ? functions[index - firstOwn] : undefined;
  }).filter((item) => item !== undefined);
  /** @type {Map<Item, Item[]>} */
  const uses = new Map([...functions, ...data].map((item) => [item, []]));
  for (const [section, owners] of /** @type {const} */ ([["reloc.CODE", functions], ["reloc.DATA", data]])) {
    const targets = readRelocations(open(section), symbols);
    for (const owner of owners) {
      for (let at = owner.start; at < owner.end; at++) {
        const target = targets.get(at);
        if (target) uses.get(owner)?.push(target);
      }
    }
  }
  return { items: [...uses.keys()], uses, entries };
}

/**
 * @param {Reader} linking
 * @param {(index: number) => Item | undefined} functionAt
 * @param {ReturnType<typeof dataSegments>} segments the first holds the constants
 * @returns {(Item | undefined)[]} by symbol index
 */
function readSymbols(linking, functionAt, segments) {
  linking.number();
  while (linking.number() !== SYMBOL_TABLE) linking.sized();
  const table = new Reader(linking.sized().bytes);
  return table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    if (kind === KIND.data) {
      const name = table.name();
      if (flags & UNDEFINED) return undefined;
      const [index, offset, size] = [table.number(), table.number(), table.number()];
      // Data that starts as zeros has no segment.
      if (!segments[index]) return undefined;
      const start = segments[index].start + offset;
      return { name, start, end: start + size, address: segments[index].address + offset, isConstant: index === 0 };
    }
    const index = table.number();
    const name = kind !== KIND.section && (!(flags & UNDEFINED) || flags & EXPLICIT_NAME) ? table.name() : "";
    const item = kind === KIND.function ? functionAt(index) : undefined;
    if (item) item.name += name;
    return item;
  });
}

/** What is referred to from each place in a section. @param {Reader | undefined} reader @param {(Item | undefined)[]} symbols */
function readRelocations(reader, symbols) {
  if (!reader) throw new Error("The wasm has symbols but no relocations");
  reader.number();
  return new Map(reader.list(() => {
    const [type, offset, index] = [reader.number(), reader.number(), reader.number()];
    if (WITH_ADDEND.includes(type)) reader.number();
    return [offset, type === TO_A_TYPE ? undefined : symbols[index]];
  }));
}
