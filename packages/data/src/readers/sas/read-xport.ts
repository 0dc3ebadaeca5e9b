import type { Table } from "../../table/types";
import { Bytes, hasAscii } from "../bytes";
import { chooseSheet } from "../choose-sheet";
import { type Decode, decoderFor } from "../decode";
import { cleanText } from "../dictionary";
import type { Job } from "../job";
import { checkShape, counted, refuseDamaged } from "../refuse";
import { type ReadNumber, SasRows, type Variable } from "./rows";

/** A transport file is a series of records of this length. Its last one is padded with blanks. */
const RECORD = 80;
const HEADER = "HEADER RECORD*******";
const [SPACE, POINT] = [32, 46];

const toRecords = (bytes: number) => Math.ceil(bytes / RECORD) * RECORD;

const SCALES = Float64Array.from({ length: 128 }, (_, exponent) => 2 ** (4 * (exponent - 64) - 56));

/** IBM floating point: a sign, a power of 16, and a fraction of up to seven bytes. */
const readIbm: ReadNumber = (bytes, at, width) => {
  const first = bytes[at] ?? 0;
  let [high, low] = [0, 0];
  for (let index = 1; index < 4; index++) high = high * 256 + (index < width ? (bytes[at + index] ?? 0) : 0);
  for (let index = 4; index < 8; index++) low = low * 256 + (index < width ? (bytes[at + index] ?? 0) : 0);
  if (high === 0 && low === 0) {
    const isSpecial = first === 0x5f || (first >= 0x41 && first <= 0x5a);
    return first === POINT ? NaN : isSpecial ? Infinity : 0;
  }
  return (first < 128 ? 1 : -1) * (high * 2 ** 32 + low) * (SCALES[first & 127] ?? NaN);
};

const isHeader = (file: Bytes, at: number, kind: string) => hasAscii(file.all, HEADER + kind, at);

function expectHeader(file: Bytes, at: number, kind: string): void {
  if (!isHeader(file, at, kind)) refuseDamaged("one of its headers is missing");
}

function countIn(file: Bytes, at: number, length: number): number {
  const digits = file.ascii(at, length).trim();
  return /^\d+$/.test(digits) ? Number(digits) : refuseDamaged("one of its headers is broken");
}

/** Version 8 lists long names, labels and formats after the variables. Returns where the list ends. */
function readLongTexts(member: Bytes, start: number, variables: Variable[], decode: Decode): number {
  const fields = isHeader(member, start, "LABELV9") ? 4 : 2;
  let at = start + RECORD;
  for (let count = parseInt(member.ascii(start + 48, 32)); count > 0; count--) {
    const variable = variables[member.uint(at, 2) - 1] ?? refuseDamaged("a label belongs to no variable");
    const lengths = Array.from({ length: fields }, (_, index) => member.uint(at + 2 + 2 * index, 2));
    at += 2 + 2 * fields;
    const [name, label, format] = lengths.map((length) =>
      decode(member.slice((at += length) - length, length)),
    );
    variable.name = name || variable.name;
    variable.label = label || variable.label;
    variable.format = format || variable.format;
  }
  return toRecords(at);
}

function readVariables(member: Bytes, isVersion8: boolean, decode: Decode): [Variable[], number] {
  expectHeader(member, 4 * RECORD, "NAM");
  const [length, count] = [countIn(member, 74, 4), countIn(member, 4 * RECORD + 48, 10)];
  checkShape(0, count);
  // Values lie in the order of the variables. Some writers get the field that states their position wrong.
  let offset = 0;
  const variables = Array.from({ length: count }, (_, index): Variable => {
    const entry = member.part(5 * RECORD + index * length, length);
    const text = (at: number, size: number) => cleanText(decode(entry.slice(at, size)));
    const [type, width] = [entry.uint(0, 2), entry.uint(4, 2)];
    if (type !== 1 && type !== 2) refuseDamaged("a variable is neither numbers nor text");
    return {
      name: (isVersion8 && text(88, 32)) || text(8, 8),
      // A label that is given in full later is cut short here, perhaps in the middle of a character.
      label: isVersion8 && entry.uint(120, 2) > 40 ? "" : text(16, 40),
      format: entry.ascii(56, 8),
      isText: type === 2,
      width,
      offset: (offset += width) - width,
    };
  });
  const end = 5 * RECORD + toRecords(count * length);
  return [variables, isHeader(member, end, "LABELV") ? readLongTexts(member, end, variables, decode) : end];
}

/** Version 5 does not count its rows, so they end where the padding begins. */
function countRows(data: Uint8Array, rowLength: number, declared: number): number {
  const isPadding = (from: number) =>
    data.length - from < RECORD && data.subarray(from).every((byte) => byte === SPACE);
  let count = Math.floor(data.length / rowLength);
  if (count < declared) refuseDamaged(`it declares ${counted(declared, "row")} but holds ${count}`);
  if (!isPadding(count * rowLength)) refuseDamaged("it stops in the middle of a row");
  while (count > declared && isPadding((count - 1) * rowLength)) count--;
  return count;
}

export function readXport(bytes: Uint8Array, job: Job): Table {
  const file = new Bytes(bytes, false);
  const decode = decoderFor(job, "value");
  if (bytes.length % RECORD !== 0) refuseDamaged("its length is not a multiple of 80 bytes");
  const isVersion8 = isHeader(file, 0, "LIBV8");
  expectHeader(file, 3 * RECORD, "MEMB");
  const starts: number[] = [];
  for (let at = 3 * RECORD; at < bytes.length; at += RECORD) if (isHeader(file, at, "MEMB")) starts.push(at);
  const members = starts.map((start, index) => {
    const member = file.part(start, (starts[index + 1] ?? bytes.length) - start);
    return { member, name: cleanText(decode(member.slice(2 * RECORD + 8, isVersion8 ? 32 : 8))) };
  });
  const { member } = chooseSheet(members, "data set", job);

  const [variables, dataHeader] = readVariables(member, isVersion8, decode);
  expectHeader(member, dataHeader, "OBS");
  const rowLength = variables.reduce((sum, { width }) => sum + width, 0);
  if (rowLength === 0) refuseDamaged("it describes no variables");
  const data = member.all.subarray(dataHeader + RECORD);
  const declared = (isVersion8 && parseInt(member.ascii(dataHeader + 48, 15))) || 0;
  const rowCount = countRows(data, rowLength, declared);
  const rows = new SasRows({ variables, rowLength, rowCount }, decode, readIbm, job);
  for (let row = 0; row < rowCount; row++) rows.add(data, row * rowLength);
  return rows.finish();
}
