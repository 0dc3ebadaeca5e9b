import type { Heading, Table } from "../../table/types";
import type { Decode } from "../decode";
import { Dictionary } from "../dictionary";
import { declaredTable } from "../headings";
import { type Job, PROGRESS_ROWS, SCANNED } from "../job";
import { checkShape, counted, quote, refuseDamaged } from "../refuse";
import { sasNumbers } from "./formats";

export type Variable = Heading & { isText: boolean; offset: number; width: number; format: string };

/** NaN for a plain missing value, and Infinity for a special one, such as .A. */
export type ReadNumber = (bytes: Uint8Array, at: number, width: number) => number;

type Layout = { variables: Variable[]; rowLength: number; rowCount: number };

const SPACE = 32;

function checkLayout({ variables, rowLength, rowCount }: Layout): void {
  checkShape(rowCount, variables.length);
  if (variables.length === 0) refuseDamaged("it describes no variables");
  const misfit = variables.find(
    ({ isText, offset, width }) => offset + width > rowLength || (!isText && (width < 2 || width > 8)),
  );
  if (misfit) refuseDamaged(`the variable ${quote(misfit.name)} does not fit in its rows`);
  if (variables.reduce((sum, { width }) => sum + width, 0) > rowLength)
    refuseDamaged("its variables overlap");
}

/** Decodes each distinct value once, which is many times as fast as decoding every cell. */
class TextReader {
  private readonly seen = new Map<number, { bytes: Uint8Array; code: number }>();

  constructor(
    private readonly decode: Decode,
    readonly dictionary: Dictionary,
  ) {}

  codeAt(bytes: Uint8Array, start: number, width: number): number {
    let end = start + width;
    while (end > start && (bytes[end - 1] === SPACE || bytes[end - 1] === 0)) end--;
    let hash = 0;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + (bytes[at] ?? 0)) & 0xfff;
    const known = this.seen.get(hash);
    if (known?.bytes.length === end - start) {
      let at = start;
      while (at < end && bytes[at] === known.bytes[at - start]) at++;
      if (at === end) return known.code;
    }
    const value = bytes.subarray(start, end);
    const code = this.dictionary.codeOf(this.decode(value));
    if (!known) this.seen.set(hash, { bytes: Uint8Array.from(value), code });
    return code;
  }
}

/** Gathers the fixed-width rows of a SAS data set into columns. */
export class SasRows {
  private count = 0;
  private readonly texts;
  private readonly numbers;

  constructor(
    private readonly layout: Layout,
    decode: Decode,
    private readonly readNumber: ReadNumber,
    private readonly job: Job,
  ) {
    checkLayout(layout);
    const { variables, rowCount } = layout;
    this.texts = variables
      .filter(({ isText }) => isText)
      .map((variable) => ({
        variable,
        reader: new TextReader(decode, new Dictionary(job)),
        codes: new Uint32Array(rowCount),
      }));
    this.numbers = variables
      .filter(({ isText }) => !isText)
      .map((variable) => ({ variable, values: new Float64Array(rowCount), special: 0 }));
  }

  add(bytes: Uint8Array, at: number): void {
    const row = this.count++;
    if (row % PROGRESS_ROWS === 0)
      this.job.progress(SCANNED * Math.min(1, row / (this.layout.rowCount || 1)));
    for (const { variable, reader, codes } of this.texts)
      codes[row] = reader.codeAt(bytes, at + variable.offset, variable.width);
    for (const column of this.numbers) {
      const value = this.readNumber(bytes, at + column.variable.offset, column.variable.width);
      if (value === Infinity) column.special++;
      column.values[row] = value === Infinity ? NaN : value;
    }
    if (row >= this.layout.rowCount) refuseDamaged("it holds more rows than it declares");
  }

  finish(): Table {
    const { job, layout } = this;
    if (this.count < layout.rowCount)
      refuseDamaged(`it declares ${counted(layout.rowCount, "row")} but holds ${this.count}`);
    const texts = this.texts.map(({ variable, reader, codes }) => {
      const { name, label } = variable;
      return {
        variable,
        column: { name, label, type: "text" as const, codes, dictionary: reader.dictionary.texts },
      };
    });
    const numbers = this.numbers.map(({ variable, values, special }) => {
      const { name, label, format } = variable;
      if (special > 0)
        job.notes.push(
          `Column ${quote(name)} has ${counted(special, "special missing value")} (.A to .Z or ._), read as missing.`,
        );
      return { variable, column: sasNumbers({ name, label }, format, values, job) };
    });
    const place = ({ variable }: { variable: Variable }) => layout.variables.indexOf(variable);
    const columns = [...texts, ...numbers].sort((a, b) => place(a) - place(b)).map(({ column }) => column);
    return declaredTable(columns, layout.rowCount, job);
  }
}
