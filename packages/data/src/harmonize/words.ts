import type { CharacteristicColumn } from "./characteristics";
import type { Code, TimeUnit } from "./schema-parts";

const NAMED_CODES = 8;

export const countOf = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const codeInWords = (code: Code) => (typeof code === "number" ? String(code) : `“${code}”`);

export function codesInWords(codes: Code[]): string {
  const named = codes.slice(0, NAMED_CODES).map(codeInWords);
  if (codes.length > NAMED_CODES) named.push(countOf(codes.length - NAMED_CODES, "other"));
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(named) || "no code";
}

export const timeInWords = (time: number, unit?: TimeUnit) =>
  unit ? `${time} ${time === 1 ? unit.slice(0, -1) : unit}` : String(time);

export const missingInWords = (missing: Code[] = []) =>
  missing.length > 0 ? `, reading ${codesInWords(missing)} as missing` : "";

/** Every code is named, so two that read alike are alike. */
export function characteristicInWords({
  column,
  kind,
  missing = [],
  categories = [],
  other,
}: CharacteristicColumn): string {
  const rules = [
    ...categories.map(({ code, category }) => `${codeInWords(code)} is ${codeInWords(category)}`),
    ...missing.map((code) => `${codeInWords(code)} is missing`),
    ...(kind === "shares" && other !== undefined ? [`any other code is ${codeInWords(other)}`] : []),
  ];
  const coding = rules.length > 0 ? ` (${rules.join(", ")})` : "";
  return `column ${column} as ${kind === "mean" ? "a number" : "categories"}${coding}`;
}

export const baselineColumns = (held: CharacteristicColumn[] = []): string[] =>
  held.map((each) => `${each.name}: ${characteristicInWords(each)}`);
