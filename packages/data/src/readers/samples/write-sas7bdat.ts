import { encode, type Sample, type SampleCell, sasFormat, sasValue, sasWidth } from "./sample";

export type SasSettings = {
  word: 4 | 8;
  littleEndian: boolean;
  compression?: "runs" | "ross";
  /** The rows that are marked as deleted. */
  deleted?: number[];
  pageLength?: number;
};

const MAGIC = "000000000000000000000000c2ea8160b31411cfbd92080009c7318c181f1011";
const HEADER_LENGTH = 1024;
const METHODS = { runs: "SASYZCRL", ross: "SASYZCR2" };

/** A block of bytes with unsigned integers at given places, each given as [place, size, value]. */
function block(length: number, littleEndian: boolean, fields: [number, number, number][]): Buffer {
  const bytes = Buffer.alloc(length);
  for (const [at, size, value] of fields)
    for (let index = 0; index < size; index++)
      bytes[at + (littleEndian ? index : size - 1 - index)] =
        (index < 4 ? value >> (8 * index) : value >> 31) & 255;
  return bytes;
}

function writeRow({ columns }: Sample, cells: SampleCell[], littleEndian: boolean): Buffer {
  return Buffer.concat(
    columns.map((column, index) => {
      const field = Buffer.alloc(Math.max(8, sasWidth(column)), column.type === "text" ? " " : 0);
      const value = sasValue(column, cells[index] ?? null);
      if (column.type === "text") field.write(String(cells[index] ?? ""));
      else if (typeof value === "number") field.writeDoubleBE(value);
      else field.set([255, 255, 255 - (value === "." ? 1 : value.charCodeAt(0) - 63)]);
      const kept = field.subarray(0, sasWidth(column));
      return littleEndian && column.type !== "text" ? kept.reverse() : kept;
    }),
  );
}

/** Shortens runs of 3 to 18 equal bytes, which is the simplest command of either method. */
function compress(row: Buffer, method: keyof typeof METHODS): Buffer {
  const out: number[] = [];
  for (let at = 0, item = 0, flags = 0; at < row.length; item++) {
    const byte = row[at] ?? 0;
    let run = 1;
    while (run < 18 && row[at + run] === byte) run++;
    if (method === "ross" && item % 16 === 0) flags = out.push(0, 0) - 2;
    if (run < 3) out.push(...(method === "runs" ? [0x80, byte] : [byte]));
    else out.push((method === "runs" ? 0xc0 : 0) + run - 3, byte);
    const flagAt = flags + ((item % 16) >> 3);
    if (method === "ross" && run >= 3) out[flagAt] = (out[flagAt] ?? 0) | (0x80 >> (item % 8));
    at += run < 3 ? 1 : run;
  }
  return Buffer.from(out);
}

function describe(
  { columns, rows }: Sample,
  { word, littleEndian, compression, deleted = [] }: SasSettings,
): Buffer[] {
  const make = (length: number, ...fields: [number, number, number][]) => block(length, littleEndian, fields);
  let text = Buffer.from(`${"\0".repeat(12)}${compression ? METHODS[compression] : ""}`.padEnd(28));
  const refer = (at: number, words: string): [number, number, number][] => {
    const start = text.length;
    text = Buffer.concat([text, encode(words)]);
    return [
      [at + 2, 2, start],
      [at + 4, 2, text.length - start],
    ];
  };
  const list = (signature: number, body: Buffer) => {
    const length = 2 * word + 12 + body.length;
    const bytes = make(length, [0, word, signature], [word, 2, length - 4 - 2 * word]);
    bytes.set(body, word + 8);
    return bytes;
  };
  let offset = 0;
  const attributes = columns.map((column) => {
    const [width, type] = [sasWidth(column), column.type === "text" ? 2 : 1];
    return make(word + 8, [0, word, (offset += width) - width], [word, 4, width], [word + 6, 1, type]);
  });
  const names = columns.map(({ name }) => make(8, ...refer(0, name)));
  const formats = columns.map((column) =>
    make(
      3 * word + 40,
      [0, word, -1026],
      ...refer(3 * word + 22, sasFormat(column)),
      ...refer(3 * word + 28, column.label ?? ""),
    ),
  );
  const sizeLength = word === 8 ? 808 : 480;
  const sizes = make(
    sizeLength,
    ...[offset, rows.length, deleted.length].map((value, index): [number, number, number] => [
      (5 + index) * word,
      word,
      value,
    ]),
    [sizeLength - 116, 2, 12],
    [sizeLength - 114, 2, compression ? 8 : 0],
  ).fill(0xf7, 0, 4);
  const count = make(3 * word, [word, word, columns.length]).fill(0xf6, 0, 4);
  return [
    sizes,
    count,
    list(-3, text.subarray(8)),
    list(-1, Buffer.concat(names)),
    list(-4, Buffer.concat(attributes)),
    ...formats,
  ];
}

export function writeSas7bdat(sample: Sample, settings: SasSettings): Uint8Array {
  const { word, littleEndian, compression, deleted = [], pageLength = 4096 } = settings;
  const top = 4 * word + 8;
  const rows = sample.rows.map((cells) => writeRow(sample, cells, littleEndian));
  const subheaders = describe(sample, settings).map((bytes) => ({ bytes, code: 0, type: 0 }));
  rows.forEach((row, index) => {
    if (!compression) return;
    const packed = compress(row, compression);
    const [bytes, code] = packed.length < row.length ? [packed, 4] : [row, 0];
    subheaders.push({ bytes, code: deleted.includes(index) ? 5 : code, type: 1 });
  });

  const pages: Buffer[] = [];
  for (let next = 0; next < subheaders.length;) {
    const page = Buffer.alloc(pageLength);
    let [count, end] = [0, pageLength];
    for (
      let item = subheaders[next];
      item && top + (count + 1) * 3 * word <= end - item.bytes.length;
      item = subheaders[++next]
    ) {
      const { bytes, code, type } = item;
      page.set(bytes, (end -= bytes.length));
      const pointer = block(3 * word, littleEndian, [
        [0, word, end],
        [word, word, bytes.length],
        [2 * word, 1, code],
        [2 * word + 1, 1, type],
      ]);
      page.set(pointer, top + count++ * 3 * word);
    }
    page.set(
      block(top, littleEndian, [
        [top - 6, 2, count],
        [top - 4, 2, count],
      ]),
    );
    pages.push(page);
  }
  const perPage = Math.floor((pageLength - top - 1) / ((rows[0]?.length ?? 1) + 1 / 8));
  for (let first = 0; !compression && first < rows.length; first += perPage) {
    const part = rows.slice(first, first + perPage);
    const flags = Buffer.alloc(Math.ceil(part.length / 8));
    for (const row of deleted.map((each) => each - first))
      flags[row >> 3] = (flags[row >> 3] ?? 0) | (0x80 >> (row & 7));
    const head = block(top, littleEndian, [
      [top - 8, 2, deleted.length > 0 ? 0x180 : 0x100],
      [top - 6, 2, part.length],
    ]);
    pages.push(Buffer.concat([head, ...part, flags], pageLength));
  }

  const sizes = 192 + word;
  const header = block(HEADER_LENGTH, littleEndian, [
    [32, 1, word === 8 ? 0x33 : 0x22],
    [35, 1, word === 8 ? 0x33 : 0x22],
    [37, 1, Number(littleEndian)],
    [70, 1, 20],
    [sizes, 4, HEADER_LENGTH],
    [sizes + 4, 4, pageLength],
    [sizes + 8, word, pages.length],
  ]);
  header.write(MAGIC, "hex");
  header.write("9.0401M7", sizes + 16 + word);
  return Buffer.concat([header, ...pages]);
}
