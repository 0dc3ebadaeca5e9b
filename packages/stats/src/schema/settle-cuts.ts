import { usesHistory } from "../methods/definitions";
import { cutPoints } from "./cut-points";
import { type Problem, Refusal } from "./refusal";
import { cutsMissingFrom, isLifeTable, isTimesArm, mergeLifeTables } from "./times";
import type { Analysis, Arm } from "./types";

type Placed = [path: string, arm: Arm][];

const studiesOf = ({ historical }: Analysis): Placed =>
  historical.map((arm, index) => [`historical.${index}`, arm]);
const armsOf = ({ current = {} }: Analysis): Placed =>
  Object.entries(current).flatMap(([name, arm]): Placed => (arm ? [[`current.${name}`, arm]] : []));

function cutsOf(analysis: Analysis): number[] {
  const { cuts, cutRule } = analysis;
  const current = cutRule?.of === "current" ? armsOf(analysis) : [];
  if (!cutRule || (cuts && current.length === 0)) return cuts ?? [];
  const arms = (current.length > 0 ? current : studiesOf(analysis)).map(([, arm]) => arm);
  if (arms.length > 0 && arms.every(isLifeTable)) return cutPoints(mergeLifeTables(arms), cutRule);
  const whose = current.length > 0 ? "the current trial's" : "every historical study's";
  const message = `Needs ${whose} times, participant by participant. Figures by interval allow only fixed cut points.`;
  throw new Refusal([{ path: "cutRule", message }]);
}

function* problemsOf(analysis: Analysis, cuts: number[]): Generator<Problem> {
  const studies = usesHistory(analysis.borrowing.method) ? studiesOf(analysis) : [];
  for (const [path, arm] of [...studies, ...armsOf(analysis)]) {
    const missing = isTimesArm(arm) ? cutsMissingFrom(arm, cuts) : [];
    const message =
      `Must include each of the analysis's cut points, because figures by interval cannot be split; ` +
      `${missing.join(", ")} ${missing.length === 1 ? "is" : "are"} missing.`;
    if (missing.length > 0) yield { path: `${path}.cuts`, message };
  }
}

/** A time-to-event analysis with the cuts that its rule gives. Throws a `Refusal` if some figures cannot be put on them. */
export function settleCuts(analysis: Analysis): Analysis {
  const cuts = cutsOf(analysis);
  const problems = [...problemsOf(analysis, cuts)];
  if (problems.length > 0) throw new Refusal(problems);
  return { ...analysis, cuts };
}
