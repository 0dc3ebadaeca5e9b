import type { BaselineSummary } from "@priorwork/data/steps";
import { z } from "zod";
import { parseNumber } from "../plan";
import { inProject, requiredText, TEXT_LIMITS } from "./fields";

export const MOST_CHARACTERISTICS = 50;

const figure = (requirement: string, holds: (value: number) => boolean) =>
  z.union([z.number(), z.string()]).transform((typed, context) => {
    const { value, problem } = parseNumber(String(typed));
    if (value !== undefined && holds(value)) return value;
    context.addIssue(problem ?? `Must be ${requirement}.`);
    return z.NEVER;
  });

const atLeast = (least: number) =>
  figure(`a whole number of at least ${least}`, (value) => Number.isSafeInteger(value) && value >= least);

const common = { name: requiredText("Name the characteristic.", TEXT_LIMITS.name), n: atLeast(1) };

const line = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("mean"),
    ...common,
    mean: figure("within ±1e100", (value) => Math.abs(value) <= 1e100),
    sd: figure("from 0 to 1e100", (value) => value >= 0 && value <= 1e100),
  }),
  z.object({
    kind: z.literal("share"),
    ...common,
    value: requiredText("Name the category.", TEXT_LIMITS.name),
    count: atLeast(0),
  }),
]);
type Line = z.output<typeof line>;

const isSameText = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

function problemOf(own: Line, earlier: Line[]): [field: string, message: string] | undefined {
  const siblings = earlier.filter(({ name }) => isSameText(name, own.name));
  const shares = siblings.filter((other) => other.kind === "share");
  if (siblings.length > (own.kind === "mean" ? 0 : shares.length)) return ["name", "This is listed twice."];
  if (own.kind === "mean") return undefined;
  if (shares.some(({ value }) => isSameText(value, own.value))) return ["value", "This is listed twice."];
  if (shares.some(({ n }) => n !== own.n)) return ["n", "Must be the same for every category."];
  const total = shares.reduce((sum, { count }) => sum + count, own.count);
  return total > own.n ? ["count", `The categories add up to ${total}, of only ${own.n}.`] : undefined;
}

/** Baseline figures as published: a line for each mean, and one for each category of a characteristic. */
export const typedBaseline = z
  .array(line)
  .max(MOST_CHARACTERISTICS)
  .superRefine((lines, context) =>
    lines.forEach((own, index) => {
      const [field, message] = problemOf(own, lines.slice(0, index)) ?? [];
      if (field) context.addIssue({ code: "custom", path: [index, field], message });
    }),
  );

export const setBaselineInput = inProject.extend({ baseline: typedBaseline });

export function toBaseline(lines: Line[]): BaselineSummary[] {
  const summaries: BaselineSummary[] = [];
  for (const own of lines) {
    const { name, n } = own;
    if (own.kind === "mean") {
      summaries.push({ ...own, missing: 0 });
      continue;
    }
    const level = { value: own.value, count: own.count, share: own.count / n };
    const begun = summaries.find((summary) => isSameText(summary.name, name));
    if (begun?.kind === "shares") begun.shares.push(level);
    else summaries.push({ kind: "shares", name, n, missing: 0, shares: [level] });
  }
  return summaries;
}
