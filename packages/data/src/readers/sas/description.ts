import type { Bytes } from "../bytes";
import type { Decode } from "../decode";
import { checkShape, refuseDamaged } from "../refuse";
import { type Decompress, decompressRoss, decompressRuns } from "./decompress";
import type { PagedFile, Subheader } from "./pages";
import type { Variable } from "./rows";

const SIGNATURES = {
  rowSize: 0xf7f7_f7f7,
  columnCount: 0xf6f6_f6f6,
  text: 0xffff_fffd,
  names: 0xffff_ffff,
  attributes: 0xffff_fffc,
  format: 0xffff_fbfe,
};

export type Description = {
  variables: Variable[];
  rowLength: number;
  /** Without the rows that are marked as deleted. */
  rowCount: number;
  decompress: Decompress | undefined;
  /** Whether a subheader is a row that compression could not shorten. */
  isPlainRow: (subheader: Subheader) => boolean;
};

function signatureOf({ bytes }: Subheader, { word, littleEndian }: PagedFile): number {
  if (bytes.all.length < word) return 0;
  const first = bytes.uint(0, 4);
  return !littleEndian && word === 8 && (first === 0 || first === 0xffff_ffff) ? bytes.uint(4, 4) : first;
}

/** A row can begin with any bytes, but a block of text or a list also states its own length. */
function statesItsLength({ bytes }: Subheader, file: PagedFile): boolean {
  const { length } = bytes.all;
  return length > 2 * file.word + 4 && bytes.uint(file.word, 2) === length - 4 - 2 * file.word;
}

export function readDescription(file: PagedFile, decode: Decode): Description {
  const { word } = file;
  const found = new Map(Object.values(SIGNATURES).map((signature): [number, Bytes[]] => [signature, []]));
  const all = (kind: keyof typeof SIGNATURES) => found.get(SIGNATURES[kind]) ?? [];
  const isPlainRow = (subheader: Subheader) =>
    subheader.mayBeRow &&
    subheader.compression === 0 &&
    subheader.bytes.all.length === all("rowSize")[0]?.uint(5 * word, word) &&
    !(signatureOf(subheader, file) >= 0xffff_fb00 && statesItsLength(subheader, file));
  for (const page of file.pages())
    for (const subheader of page.subheaders)
      if (subheader.compression === 0 && !isPlainRow(subheader))
        found.get(signatureOf(subheader, file))?.push(subheader.bytes);

  const [[sizes], [columns], texts] = [all("rowSize"), all("columnCount"), all("text")];
  if (!sizes || !columns) return refuseDamaged("the description of its rows is missing");
  const count = columns.uint(word, word);
  checkShape(0, count);

  const entries = (kind: "names" | "attributes", size: number) =>
    all(kind)
      .slice(0, count)
      .flatMap((list) => {
        const length = Math.min(count, Math.floor((list.all.length - 2 * word - 12) / size));
        return Array.from({ length }, (_, index) => list.part(word + 8 + index * size, size));
      });
  const textAt = (reference: Bytes | undefined, at: number) => {
    const length = reference?.uint(at + 4, 2);
    if (!reference || !length) return "";
    const block = texts[reference.uint(at, 2)] ?? refuseDamaged("the text of a name or label is missing");
    return decode(block.slice(word + reference.uint(at + 2, 2), length));
  };
  const [names, attributes, formats] = [entries("names", 8), entries("attributes", word + 8), all("format")];
  if (names.length !== count || attributes.length !== count)
    refuseDamaged("the description of its variables is incomplete");

  const method = texts[0]?.ascii(0, Math.min(texts[0].all.length, 64)) ?? "";
  return {
    variables: attributes.map((attribute, index) => ({
      name: textAt(names[index], 0),
      format: textAt(formats[index], 3 * word + 22),
      label: textAt(formats[index], 3 * word + 28),
      offset: attribute.uint(0, word),
      width: attribute.uint(word, 4),
      isText: attribute.uint(word + 6, 1) === 2,
    })),
    rowLength: sizes.uint(5 * word, word),
    rowCount: Math.max(0, sizes.uint(6 * word, word) - sizes.uint(7 * word, word)),
    decompress: method.includes("SASYZCR2")
      ? decompressRoss
      : method.includes("SASYZCRL")
        ? decompressRuns
        : undefined,
    isPlainRow,
  };
}
