import { Refusal } from "@priorwork/stats/schema";
import { FILE_LIMITS } from "../table/limits";
import { ANSWERS } from "../table/options";
import type { Question } from "../table/question";

export function refuse(message: string): never {
  throw new Refusal([{ path: "", message }]);
}

export const refuseDamaged = (cause: string): never =>
  refuse(`The file is damaged or cut short: ${cause}. Get a new copy, or export it again.`);

const LONGEST_QUOTE = 60;

export const shorten = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

export const quote = (text: string): string => `“${shorten(text).replace(/\p{Cc}+/gu, " ")}”`;

export const grouped = (count: number): string => count.toLocaleString("en-US");

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const megabytes = (bytes: number): string => `${grouped(Math.ceil(bytes / 2 ** 20))} MB`;

/** The answers of a choice from a fixed list, or some of them. */
export const answersTo = (option: keyof typeof ANSWERS, only?: readonly string[]): Question["answers"] =>
  Object.entries(ANSWERS[option])
    .filter(([value]) => only?.includes(value) ?? true)
    .map(([value, label]) => ({ value, label }));

const SMALLER = "Keep only the rows and columns that the analysis needs.";

export function checkFileSize(bytes: number): void {
  if (bytes > FILE_LIMITS.bytes)
    refuse(`The file has ${megabytes(bytes)}, and the limit is ${megabytes(FILE_LIMITS.bytes)}. ${SMALLER}`);
}

export const refuseUnpackedSize = (): never =>
  refuse(
    `Unpacked, the file is larger than the limit of ${megabytes(FILE_LIMITS.unpackedBytes)}. Save it as CSV, which is smaller. ${SMALLER}`,
  );

export function checkTextCount(texts: number): void {
  if (texts > FILE_LIMITS.texts)
    refuse(`The file has more than the limit of ${grouped(FILE_LIMITS.texts)} different texts. ${SMALLER}`);
}

export function checkShape(rows: number, columns: number): void {
  const { rows: mostRows, columns: mostColumns, cells } = FILE_LIMITS;
  if (rows > mostRows) refuse(`The file has more than the limit of ${grouped(mostRows)} rows. ${SMALLER}`);
  if (columns > mostColumns)
    refuse(`The file has more than the limit of ${grouped(mostColumns)} columns. ${SMALLER}`);
  if (rows * columns > cells)
    refuse(`The file has more than the limit of ${grouped(cells)} cells (rows times columns). ${SMALLER}`);
}
