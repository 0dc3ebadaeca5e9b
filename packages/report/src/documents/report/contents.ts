// What a report must hold, and in which order. No caller can choose otherwise.
import { analysesOf } from "@priorwork/domain/scenarios";
import { quotedNames } from "@priorwork/domain/wording";
import type { Analysed, OnCut, ReportSnapshot } from "../snapshot";

export type Contents = {
  /** The version that the report is of. */
  asked: Analysed;
  /** The plan in force, with a result or not. */
  planned?: OnCut;
  /** Reported in full: the plan in force first. */
  inFull: [Analysed, ...Analysed[]];
  /** Every other version with a result on the cut. */
  others: Analysed[];
};

const latestOf = ({ version, runs: [run] }: OnCut): Analysed | undefined => run && { version, run };

function whyIncomplete({ version, run }: Analysed): string | undefined {
  const analyses = analysesOf(version.plan);
  const absent = analyses.filter(({ id }) => !run.summary.outcomes.some((outcome) => outcome.id === id));
  const unlabelled = analyses.filter(({ id }) => !run.labels.scenarioLabels[id]);
  const { model, noBorrowing } = run.result;
  const isAlone =
    model.borrowing.method !== "none" && !noBorrowing && Boolean(run.current.control ?? run.current.effect);
  const lead = `The stored result of version ${version.number}`;
  if (absent.length > 0)
    return `${lead} lacks ${quotedNames(absent)}, and a report must give every scenario.`;
  if (isAlone)
    return `${lead} has no result without borrowing, and a report cannot give the primary fit alone.`;
  if (unlabelled.length > 0) return `${lead} has no label for ${quotedNames(unlabelled)}.`;
  return undefined;
}

/** Or why there can be no report. */
export function contentsOf({
  cut,
  number,
  inForce,
  versions,
}: Omit<ReportSnapshot, "prior">): Contents | string {
  const [own, planned] = [number, inForce].map((wanted) =>
    versions.find(({ version }) => version.number === wanted),
  );
  const isCurrent = ({ runs }: OnCut) => runs.length > 0 && runs[0]?.revision === cut.revisions[0]?.number;
  const asked = own && isCurrent(own) && latestOf(own);
  if (!asked) return own?.obstacle ?? `Version ${number} has no result on “${cut.name}” yet.`;
  if (planned && !isCurrent(planned) && !planned.obstacle) {
    return `A report gives the plan in force first, and version ${inForce} has no result on “${cut.name}” yet.`;
  }
  const first = planned !== own && planned && latestOf(planned);
  const inFull: Contents["inFull"] = first ? [first, asked] : [asked];
  const others = versions
    .filter((each) => each !== own && each !== planned)
    .flatMap((each) => latestOf(each) ?? []);
  return [...inFull, ...others].map(whyIncomplete).find(Boolean) ?? { asked, planned, inFull, others };
}
