// Reads and writes the few parts of a wasm file that the split needs.

export const SECTION = { custom: 0, export: 7, code: 10, data: 11 };
const HEADER_BYTES = 8;
/** An active segment of the first memory, and the start of its address: `i32.const`. */
const SEGMENT_START = [0x00, 0x41];
const END = 0x0b;

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  /** LEB128. A signed one is passed over rightly, but read rightly only if it is not negative. */
  number() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value += (this.bytes[this.at] & 127) * 2 ** shift;
      if (this.bytes[this.at++] < 128) return value;
    }
  }

  /** A view of so many bytes as the next number says, and where they start. */
  sized() {
    const length = this.number();
    return { start: this.at, bytes: this.bytes.subarray(this.at, (this.at += length)) };
  }

  name() {
    return this.sized().bytes.toString();
  }

  /** @template T @param {() => T} read @returns {T[]} */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }
}

/** Each section, with a reader that stands after its name if it has one. @param {Buffer} wasm */
export function sections(wasm) {
  const [file, found] = [new Reader(wasm.subarray(HEADER_BYTES)), []];
  while (!file.isDone) {
    const [from, id, reader] = [file.at, file.number(), new Reader(file.sized().bytes)];
    const name = id === SECTION.custom ? reader.name() : "";
    found.push({ id, name, reader, whole: file.bytes.subarray(from, file.at) });
  }
  return found;
}

/** @param {Buffer} wasm @param {RegExp} unwanted names of custom sections */
export function without(wasm, unwanted) {
  const kept = sections(wasm).filter(({ name }) => !unwanted.test(name));
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...kept.map(({ whole }) => whole)]);
}

/** Each segment's bytes are a view of `wasm`, and `start` is their place in the section. @param {Buffer} wasm */
export function dataSegments(wasm) {
  const reader = sections(wasm).find(({ id }) => id === SECTION.data)?.reader;
  return reader?.list(() => {
    if (SEGMENT_START.some((byte) => reader.number() !== byte)) throw new Error("The wasm has a data segment of an unknown kind");
    const address = reader.number();
    reader.at++;
    return { address, ...reader.sized() };
  }) ?? [];
}

/** LEB128 at a fixed width, which serves for signed numbers too. @param {number} number */
const encoded = (number) => [0, 7, 14, 21, 28].map((shift) => ((number >>> shift) & 127) | (shift < 28 ? 128 : 0));

/** For the end of a module that has none. @param {{ address: number, bytes: Buffer }[]} segments */
export function dataSection(segments) {
  const written = segments.flatMap(({ address, bytes }) => [
    Buffer.from([...SEGMENT_START, ...encoded(address), END, ...encoded(bytes.length)]),
    bytes,
  ]);
  const section = Buffer.concat([Buffer.from(encoded(segments.length)), ...written]);
  return Buffer.concat([Buffer.from([SECTION.data, ...encoded(section.length)]), section]);
}
