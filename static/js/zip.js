// Writes a zip file, as section 4.3 of PKWARE's APPNOTE.TXT lays it out.

/** 1980-01-01, the earliest date that the format has. */
const DATE = 0x21;

const CRC_TABLE = Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  return crc;
});

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  return ~bytes.reduce((crc, byte) => (crc >>> 8) ^ CRC_TABLE[(crc ^ byte) & 0xff], -1);
}

/** A number as two bytes, low first. @param {number} value */
const short = (value) => [value & 0xff, (value >>> 8) & 0xff];
/** @param {number} value */
const long = (value) => [...short(value), ...short(value >>> 16)];

/** @param {File[]} files with ASCII names */
export async function zip(files) {
  /** @type {BlobPart[]} */
  const parts = [];
  const directory = [];
  let offset = 0;
  for (const file of files) {
    const name = new TextEncoder().encode(file.name);
    const crc = crc32(new Uint8Array(await file.arrayBuffer()));
    const deflated = await new Response(file.stream().pipeThrough(new CompressionStream("deflate-raw"))).blob();
    const facts = [
      ...[20, 0, 8, 0, DATE].flatMap(short), // version needed, flags, method, time, date
      ...[crc, deflated.size, file.size].flatMap(long),
      ...[name.length, 0].flatMap(short),
    ];
    const header = Uint8Array.of(...long(0x04034b50), ...facts, ...name);
    parts.push(header, deflated);
    const noCommentOrAttributes = new Uint8Array(10);
    directory.push(...long(0x02014b50), ...short(20), ...facts, ...noCommentOrAttributes);
    directory.push(...long(offset), ...name);
    offset += header.length + deflated.size;
  }
  const end = [
    ...long(0x06054b50),
    ...[0, 0, files.length, files.length].flatMap(short),
    ...[directory.length, offset].flatMap(long),
    ...short(0),
  ];
  return new Blob([...parts, Uint8Array.from([...directory, ...end])], { type: "application/zip" });
}
