import { Bytes } from "../bytes";
import { refuseDamaged } from "../refuse";

/** A block of a page that holds part of the description or, in a compressed file, one row. */
export type Subheader = { bytes: Bytes; compression: number; mayBeRow: boolean };

export type Page = {
  bytes: Bytes;
  subheaders: Subheader[];
  /** Uncompressed rows, which follow the list of subheaders. */
  rowCount: number;
  rowStart: number;
  /** If some rows are marked as deleted, how far after the rows their flags lie. */
  deletedGap?: number;
};

export type PagedFile = {
  /** 4 bytes in files from 32-bit systems, and 8 from 64-bit ones. */
  word: number;
  littleEndian: boolean;
  encodingCode: number;
  pages: () => Generator<Page>;
};

const WIDE = 0x33;
const SMALLEST_PAGE = 512;
const PAGE = { kind: 0x0f00, data: 0x0100, mixed: 0x0200, hasDeleted: 0x0080, index: 0x8000 };
const TRUNCATED = 1;

function readPage(bytes: Bytes, word: number, mayLackPadding: boolean): Page | undefined {
  const type = bytes.uint(4 * word, 2);
  if (type & PAGE.index) return undefined;
  const kind = type & PAGE.kind;
  const count = kind === PAGE.data ? 0 : bytes.uint(4 * word + 4, 2);
  const pointers = 4 * word + 8;
  const subheaders: Subheader[] = [];
  for (let index = 0; index < count; index++) {
    const at = pointers + index * 3 * word;
    const [length, compression] = [bytes.uint(at + word, word), bytes.uint(at + 2 * word, 1)];
    if (length === 0 || compression === TRUNCATED) continue;
    const mayBeRow = bytes.uint(at + 2 * word + 1, 1) === 1;
    subheaders.push({ bytes: bytes.part(bytes.uint(at, word), length), compression, mayBeRow });
  }
  const hasRows = kind === PAGE.data || kind === PAGE.mixed;
  let rowStart = pointers + count * 3 * word;
  if (
    hasRows &&
    rowStart % 8 !== 0 &&
    (!mayLackPadding || [0, 0x2020_2020].includes(bytes.uint(rowStart, 4)))
  )
    rowStart += 4;
  return {
    bytes,
    subheaders,
    rowCount: hasRows ? bytes.uint(4 * word + 2, 2) - count : 0,
    rowStart,
    deletedGap: type & PAGE.hasDeleted ? bytes.uint(3 * word, word) : undefined,
  };
}

export function openPagedFile(all: Uint8Array): PagedFile {
  const littleEndian = all[37] === 1;
  const file = new Bytes(all, littleEndian);
  const word = all[32] === WIDE ? 8 : 4;
  const sizes = all[35] === WIDE ? 200 : 196;
  const [headerLength, pageLength] = [file.uint(sizes, 4), file.uint(sizes + 4, 4)];
  // Some 64-bit files keep other data in one half of this field.
  const pageCount = file.uint(sizes + 8 + (littleEndian ? 0 : word - 4), 4);
  if (pageLength < SMALLEST_PAGE || headerLength + pageCount * pageLength > all.length)
    refuseDamaged("it is shorter than its header says");
  // Stat/Transfer, which gives this as its release of SAS, does not align rows as SAS does.
  const mayLackPadding = /^[89]\.0000M0/.test(file.ascii(sizes + 16 + word, 8));
  return {
    word,
    littleEndian,
    encodingCode: file.uint(70, 1),
    *pages() {
      for (let index = 0; index < pageCount; index++) {
        const page = readPage(file.part(headerLength + index * pageLength, pageLength), word, mayLackPadding);
        if (page) yield page;
      }
    },
  };
}
