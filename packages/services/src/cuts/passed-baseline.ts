import type { BaselineSummary } from "@priorwork/data/steps";
import type { ColumnOrder } from "../tasks/summarize-column";
import { type ProjectScope, unpack } from "../use-case";

/** The team gets `summary`. `origin` is as sealed as the cut, and lets the server read the column's rows again. */
export type Passed = {
  summary: BaselineSummary;
  origin: Pick<ColumnOrder, "participant" | "categories"> &
    Pick<ColumnOrder["request"], "column" | "missing"> & { file: ColumnOrder["files"][number] | undefined };
};

/** What every member may know of a cut's participants: the latest that was passed on of each characteristic. */
export async function readPassedBaseline({ tx }: ProjectScope, cutId: string): Promise<BaselineSummary[]> {
  const rows = await tx.passedBaseline.findMany({ where: { cutId }, orderBy: { createdAt: "asc" } });
  const summaries = rows.map(({ content }) => unpack<Passed>(content).summary);
  return [...new Map(summaries.map((summary) => [summary.name.toLowerCase(), summary])).values()];
}
