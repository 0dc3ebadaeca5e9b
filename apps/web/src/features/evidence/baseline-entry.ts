import type { BaselineSummary } from "@priorwork/data/steps";
import type { FormValues } from "@/ui/use-form";

export const BLANK_LINE = { kind: "", name: "", value: "", mean: "", sd: "", count: "", n: "" };

/** A mean, or one category of a characteristic, as typed. A line exists as long as it has a kind. */
export type TypedLine = typeof BLANK_LINE;

export const linesOf = (baseline: BaselineSummary[]): TypedLine[] =>
  baseline.flatMap((summary) => {
    const line = { ...BLANK_LINE, name: summary.name, n: String(summary.n) };
    return summary.kind === "mean"
      ? { ...line, kind: "mean", mean: String(summary.mean ?? ""), sd: String(summary.sd ?? "") }
      : summary.shares.map(({ value, count }) => ({
          ...line,
          kind: "share",
          value: String(value),
          count: String(count),
        }));
  });

export const linesAsFields = (prefix: string, lines: TypedLine[]): FormValues =>
  Object.fromEntries(
    lines.flatMap((line, index) =>
      Object.entries(line).map(([part, text]) => [`${prefix}.${index}.${part}`, text]),
    ),
  );

export const baselineAsFields = (prefix: string, baseline: BaselineSummary[]) =>
  linesAsFields(prefix, linesOf(baseline));

export function typedLinesAt(values: FormValues, prefix: string): TypedLine[] {
  const lines: TypedLine[] = [];
  while (values[`${prefix}.${lines.length}.kind`]) {
    const parts = Object.keys(BLANK_LINE).map((part) => [
      part,
      values[`${prefix}.${lines.length}.${part}`] ?? "",
    ]);
    lines.push({ ...BLANK_LINE, ...Object.fromEntries(parts) });
  }
  return lines;
}
