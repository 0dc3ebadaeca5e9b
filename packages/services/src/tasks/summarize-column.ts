import { type BlindRequest, summarizeBlind } from "@priorwork/data/harmonize";
import { type BaselineSummary, type Code, codeKey } from "@priorwork/data/steps";
import { Refusal } from "@priorwork/stats/schema";
import { applyValidSteps, loadTables, type StepsInput } from "./apply-steps";
import type { Output, Tools } from "./task";

export type ColumnOrder = StepsInput & {
  request: BlindRequest;
  /** The team's own, in their order, each with the file's codes for it. */
  categories: { value: Code; codes: Code[] }[];
};

const OTHER = "Other";

/** The category of a code that is given no other, as the team spells it. */
export const otherAmong = (categories: ColumnOrder["categories"]): Code =>
  categories.find(({ value }) => codeKey(value) === codeKey(OTHER))?.value ?? OTHER;

/** The same shares in the team's words, so that no text from the file is left in them. */
function inCategories(summary: BaselineSummary, categories: ColumnOrder["categories"]): BaselineSummary {
  if (summary.kind === "mean") return summary;
  const counts = new Map<Code, number>(categories.map(({ value }) => [value, 0]));
  const other = otherAmong(categories);
  for (const { value, count } of summary.shares) {
    const matched = categories.find(({ codes }) => codes.some((code) => codeKey(code) === codeKey(value)));
    const category = matched?.value ?? other;
    counts.set(category, (counts.get(category) ?? 0) + count);
  }
  return {
    ...summary,
    shares: Array.from(counts, ([value, count]) => ({ value, count, share: count / summary.n })),
  };
}

/** What the team would get of one baseline column of a sealed file. */
export async function summarizeColumn(
  input: ColumnOrder,
  tools: Tools,
): Promise<Output<{ summary?: BaselineSummary; refusal?: string }>> {
  const { data } = await loadTables(input, tools);
  const { spec } = applyValidSteps(data, input);
  try {
    const summary = summarizeBlind(data, spec, input.request);
    if (summary.n === 0)
      return { result: { refusal: `No participant has a value in ${input.request.column}.` } };
    return { result: { summary: inCategories(summary, input.categories) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { result: { refusal: error.problems[0]?.message } };
  }
}
