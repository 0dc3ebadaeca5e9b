import type { FlowEntry, Step, StepName } from "@priorwork/data/steps";
import type { CurrentData, EndpointKind } from "@priorwork/stats/schema";
import { currentArms, type FieldProblem } from "../plan";
import {
  type Check,
  type Checked,
  checkFigures,
  checksFor,
  type CutEntry,
  publishedAs,
  type RecordsEntry,
  type TargetDefinition,
  type Verdict,
} from "../records";
import { recordProblems, toArm, unfinished } from "./check-records";
import { armsInWords, type Derivation, type Evaluation, toDerivation } from "./evaluation";
import { incompleteFinding, recordedFindings, unexplained } from "./findings";
import type { Harmonization } from "./harmonize-summary";
import { handlingProblems, matchesOf, populationProblems } from "./plan-rules";

/** With participants' records, a reversal or a subset is a difference that a step resolves. */
export const RECORD_VERDICTS: Verdict[] = ["matches", "differs", "unclear"];

type Remedies = Partial<Record<Check, { steps: StepName[]; words: string }>>;

const REMEDIES: Remedies = {
  endpoint: {
    steps: ["composite", "threshold", "change"],
    words: "a composite, threshold or change step that rebuilds the target's endpoint",
  },
  coding: {
    steps: ["recode", "composite", "threshold", "convert"],
    words: "a step that recodes or converts it",
  },
  followUp: { steps: ["window"], words: "a window step at the target's cutoff" },
  eligibility: { steps: ["restrict"], words: "a restriction that leaves the ineligible out" },
};

const TIME_TO_EVENT_REMEDIES: Remedies = {
  ...REMEDIES,
  coding: {
    steps: ["recode", "composite", "threshold", "timeUnit", "survival"],
    words: "a step that recodes the event or converts its time",
  },
  followUp: {
    steps: ["duration", "survival", "intervals"],
    words: "a time from two dates that starts at the target's origin, or censoring at its cutoff",
  },
};

const remedyFor = (check: Check, endpoint: EndpointKind) =>
  (endpoint === "timeToEvent" ? TIME_TO_EVENT_REMEDIES : REMEDIES)[check];

/** Whether the step, though of the right kind, does nothing about this check. */
function isIdle(check: Check, step: Step, entry: FlowEntry | undefined): boolean {
  if (step.step === "restrict") return entry?.removed.length === 0;
  if (step.step === "survival" && check === "coding") return (step.to ?? step.unit) === step.unit;
  return (step.step === "survival" || step.step === "intervals") && step.cutoff === undefined;
}

/** The indexes of the steps that could resolve a difference on this check. */
export function stepsResolving(check: Check, endpoint: EndpointKind, { steps, flow }: Evaluation): number[] {
  const kinds = remedyFor(check, endpoint)?.steps ?? [];
  return steps.flatMap((step, index) =>
    kinds.includes(step.step) && !isIdle(check, step, flow[index]) ? index : [],
  );
}

function* findingProblems(endpoint: EndpointKind, evaluation: Evaluation, entry: RecordsEntry) {
  const { findings, decision } = entry;
  const isResolved = (check: Check) =>
    findings[check]?.verdict === "differs" &&
    stepsResolving(check, endpoint, evaluation).includes(findings[check].step ?? -1);
  for (const check of checksFor(endpoint)) {
    yield* incompleteFinding(check, findings[check]);
    const isModelled = check === "eligibility" && decision === "modelDifference";
    if (findings[check]?.verdict !== "differs" || isModelled || isResolved(check)) continue;
    const remedy = remedyFor(check, endpoint)?.words ?? "another source";
    yield stepsResolving(check, endpoint, evaluation).length > 0
      ? { field: `findings.${check}.step`, message: `Choose the step that resolves this: ${remedy}.` }
      : { field: `findings.${check}.verdict`, message: `No discount resolves this. It takes ${remedy}.` };
  }
  if (decision === "restrict" && !isResolved("eligibility")) {
    const message =
      "To restrict, record that eligibility differs, and choose the restriction that resolves it.";
    yield { field: "decision", message };
  }
}

/** Nothing else would show that treated participants are about to be borrowed as controls. */
function* armProblems({ mixedArms }: Evaluation, { allControls }: RecordsEntry) {
  if (!mixedArms || allControls === armsInWords(mixedArms)) return;
  const message = `Keep one arm of ${mixedArms.column}, or confirm that all are controls.`;
  yield { field: "allControls", message };
}

/** The file's figures before any exclusion, window or cutoff. Times are given as one interval. */
const recordedIn = ({ recordedTimes: totals, flow }: Evaluation) =>
  totals ? { cuts: [], events: [totals.events], exposure: [totals.exposure] } : flow[0]?.outcomeBefore;

/** Applies every rule for a source with files. An undecided or excluded one may be paused. */
export function harmonizeRecords(
  target: TargetDefinition,
  evaluation: Evaluation,
  entry: RecordsEntry,
): Checked<Harmonization> {
  const { endpoint } = target;
  const { decision, reason, pocock } = entry;
  const { findings, problems } = recordedFindings(endpoint, entry.findings, () => RECORD_VERDICTS);
  const published = checkFigures("published", publishedAs(endpoint), "historical", entry.published);
  problems.push(...(published.problems ?? []), ...unexplained(entry));

  const obstacle = unfinished(endpoint, evaluation);
  const { summary } = evaluation;
  // Times in another unit would be plotted as the target's, even while the source is undecided.
  const isOffScale = endpoint === "timeToEvent" && evaluation.timeUnit !== target.unit;
  const final = obstacle || isOffScale || !summary ? null : "control" in summary ? summary.control : summary;
  const harmonized = final && toArm(endpoint, "historical", final);
  const borrows = decision && decision !== "doNotBorrow";
  if (borrows) {
    problems.push(
      ...(obstacle ? [obstacle] : recordProblems(target, evaluation, entry, published.value ?? null)),
      ...(harmonized?.problems ?? []),
      ...findingProblems(endpoint, evaluation, entry),
      ...armProblems(evaluation, entry),
    );
  }
  if (published.problems || problems.length > 0) return { problems };

  const recorded = evaluation.endpoint === endpoint && !isOffScale ? recordedIn(evaluation) : null;
  return {
    value: {
      figures: (recorded && toArm(endpoint, "historical", recorded).value) ?? null,
      overallFigures: null,
      window: entry.window,
      findings,
      exclusiveAndExhaustive: false,
      steps: [],
      harmonizedFigures: harmonized?.value ?? null,
      decision,
      reason,
      pocock,
      baseline: evaluation.baseline,
      records: {
        ...toDerivation(evaluation, entry, published.value),
        ...(borrows && evaluation.mixedArms && { allControls: entry.allControls }),
      },
    },
  };
}

/** The current trial's outcomes for one target, by the same rules and by those that the plan pins. */
export function cutFromRecords(
  target: TargetDefinition,
  evaluation: Evaluation,
  entry: CutEntry,
): Checked<{ current: CurrentData; records: Derivation }> {
  const { endpoint } = target;
  const obstacle = unfinished(endpoint, evaluation);
  const { summary } = evaluation;
  if (obstacle || !summary) return { problems: obstacle ? [obstacle] : [] };

  const published = checkFigures("published", publishedAs(endpoint), "current", entry.published);
  const problems: FieldProblem[] = [
    ...(published.problems ?? []),
    ...recordProblems(target, evaluation, entry, published.value ?? null),
    ...handlingProblems(target, evaluation),
    ...populationProblems(target, evaluation, entry),
  ];
  if (!("control" in summary) && !entry.arm) {
    problems.push({
      field: "arm",
      message: "Add a step that splits by arm, or say which arm all rows are in.",
    });
  }
  const current: CurrentData = {};
  for (const arm of currentArms(endpoint)) {
    if (arm === "effect") continue;
    const figures = "control" in summary ? summary[arm] : arm === entry.arm && summary;
    if (!figures) continue;
    const checked = toArm(endpoint, "current", figures);
    if (checked.problems) problems.push(...checked.problems);
    else current[arm] = checked.value;
  }
  if (published.problems || problems.length > 0) return { problems };
  const records = {
    ...toDerivation(evaluation, entry, published.value),
    matches: matchesOf(target, evaluation, entry),
  };
  return { value: { current, records } };
}
