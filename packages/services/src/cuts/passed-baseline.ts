import type { BaselineSummary } from "@priorwork/data/steps";
import type { PassedColumns } from "@priorwork/domain/cohorts";
import { type ColumnOrder, otherAmong } from "../tasks/summarize-column";
import { hashOf, type ProjectScope, unpack } from "../use-case";

/** The team gets `summary`. `origin` is as sealed as the cut, and lets the server read the column's rows again. */
export type Passed = {
  summary: BaselineSummary;
  origin: Pick<ColumnOrder, "participant" | "categories"> &
    Pick<ColumnOrder["request"], "column" | "missing"> & { file: ColumnOrder["files"][number] | undefined };
};

/** The latest of each characteristic, in the order in which they were first passed on, and the latest of all. */
async function readPassed({ tx }: ProjectScope, cutId: string) {
  const rows = await tx.passedBaseline.findMany({ where: { cutId }, orderBy: { createdAt: "asc" } });
  const all = rows.map(({ content }) => unpack<Passed>(content));
  return {
    each: [...new Map(all.map((one) => [one.summary.name.toLowerCase(), one])).values()],
    last: all.at(-1),
  };
}

/** What every member may know of a cut's participants. */
export const readPassedBaseline = async (scope: ProjectScope, cutId: string): Promise<BaselineSummary[]> =>
  (await readPassed(scope, cutId)).each.map(({ summary }) => summary);

/** For the worker alone: the file that a column was last passed on from, with every column that came from it. */
export async function readPassedColumns(scope: ProjectScope, cutId: string) {
  const { each, last } = await readPassed(scope, cutId);
  const { file, participant = "" } = last?.origin ?? {};
  if (!file) return undefined;
  const columns = each
    .filter(({ origin }) => hashOf([origin.file, origin.participant]) === hashOf([file, participant]))
    .map(({ summary: { name, kind }, origin: { column, missing, categories } }) => ({
      name,
      kind,
      column,
      missing,
      categories: categories.flatMap(({ value: category, codes }) =>
        codes.map((code) => ({ code, category })),
      ),
      other: otherAmong(categories),
    }));
  return { file, passed: { participant, columns } satisfies PassedColumns };
}
