import { harmonizeSummary } from "@priorwork/domain/harmonization";
import { currentArms, type FieldProblem, type Measure } from "@priorwork/domain/plan";
import {
  checkCurrentData,
  checkInput,
  checksFor,
  problemsUnder,
  saveSourceInput,
  type TargetDefinition,
  targetDefinition,
} from "@priorwork/domain/records";
import { createProjectInput } from "@priorwork/domain/review";
import { ENDPOINT_KINDS } from "@priorwork/stats/schema";
import { InputProblems } from "@/trpc/problems";
import type { FormValues } from "@/ui/use-form";
import { typedFiguresAt } from "../evidence/figure-fields";
import { entryOf, field, findingField } from "../evidence/source-entry";

const STAND_IN = targetDefinition.parse({
  name: "–",
  population: "–",
  outcome: "–",
  cutoff: "Day 1",
  endpoint: "binary",
  contrast: "difference",
  better: "lower",
});

/** The target as far as it has been typed, for the fields that depend on its endpoint, unit and cutoff. */
export function targetSoFar({ endpoint: typed, unit = "", cutoff = "" }: FormValues): TargetDefinition {
  const endpoint = ENDPOINT_KINDS.find((kind) => kind === typed) ?? STAND_IN.endpoint;
  return { ...STAND_IN, endpoint, unit: endpoint === "binary" ? "" : unit, cutoff };
}

/** A finding other than a match needs the source's own form, which offers what can be done about it. */
export const hasDoubts = (values: FormValues, { endpoint }: Measure): boolean =>
  checksFor(endpoint).some((check) => (values[findingField(check, "verdict")] || "matches") !== "matches");

export function typedOutcomes(values: FormValues, measure: Measure) {
  const arms = currentArms(measure.endpoint).map(
    (arm) => [arm, typedFiguresAt(values, arm, measure)] as const,
  );
  const isTyped = arms.some(([, figures]) => Object.values(figures).some((text) => text.trim() !== ""));
  return isTyped ? { control: {}, treatment: {}, effect: {}, ...Object.fromEntries(arms) } : undefined;
}

function studyOf(values: FormValues, measure: Measure) {
  const cited = checksFor(measure.endpoint).map((check) => [
    findingField(check, "evidence"),
    values.evidence,
  ]);
  const decision = hasDoubts(values, measure) ? "" : "borrow";
  return entryOf({ ...values, ...Object.fromEntries(cited), [field("decision")]: decision }, measure);
}

const atItsField = ({ field: name, message }: FieldProblem): FieldProblem => ({
  field: name.endsWith(".evidence") ? "evidence" : name,
  message,
});

/** Checks every part by the server's rules before any is sent, so that a slip leaves no half-made project. */
export function readQuickStart(values: FormValues) {
  const measure = targetSoFar(values);
  const project = checkInput(createProjectInput, {
    name: values["project.name"],
    masking: values["project.masking"],
  });
  const target = checkInput(targetDefinition, { ...values, name: values.outcome });
  const harmonization = studyOf(values, measure);
  const source = checkInput(saveSourceInput, {
    ...values,
    projectId: "new",
    harmonization: { targetId: "new", ...harmonization },
  });
  const outcomes = typedOutcomes(values, measure);
  const problems = [
    ...problemsUnder("project", project.problems ?? []),
    ...(target.problems ?? []).filter((problem) => problem.field !== "name"),
    ...(source.problems ?? []),
    ...problemsUnder(
      "harmonization",
      harmonizeSummary(target.value ?? measure, harmonization).problems ?? [],
    ),
    ...((outcomes && checkCurrentData(measure.endpoint, outcomes).problems) ?? []),
    ...(outcomes && !values.confirmUnblinding
      ? [{ field: "confirmUnblinding", message: "Confirm this." }]
      : []),
  ];
  if (!project.value || !target.value || !source.value || problems.length > 0)
    throw new InputProblems(problems.map(atItsField));
  return { project: project.value, target: target.value, source: source.value, harmonization, outcomes };
}
