import { harmonizeSummary } from "@priorwork/domain/harmonization";
import { currentArms, type Measure } from "@priorwork/domain/plan";
import {
  checkCurrentData,
  checkInput,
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
import { entryOf } from "../evidence/source-entry";
import { atBriefField, briefJudgement, hasDoubts } from "./brief-judgement";

export const UNNAMED_STUDY = "Earlier study";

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

export function typedOutcomes(values: FormValues, measure: Measure) {
  const arms = currentArms(measure.endpoint).map(
    (arm) => [arm, typedFiguresAt(values, arm, measure)] as const,
  );
  const isTyped = arms.some(([, figures]) => Object.values(figures).some((text) => text.trim() !== ""));
  return isTyped ? { control: {}, treatment: {}, effect: {}, ...Object.fromEntries(arms) } : undefined;
}

/** Checks every part by the server's rules before any is sent, so that a slip leaves no half-made project. */
export function readQuickStart(values: FormValues) {
  const measure = targetSoFar(values);
  const project = checkInput(createProjectInput, {
    name: values["project.name"],
    masking: values["project.masking"],
  });
  const target = checkInput(targetDefinition, { ...values, name: values.outcome });
  const harmonization = {
    ...entryOf(values, measure),
    ...briefJudgement(values, measure.endpoint, !hasDoubts(values, measure.endpoint)),
  };
  const source = checkInput(saveSourceInput, {
    name: values.name?.trim() || UNNAMED_STUDY,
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
    throw new InputProblems(problems.map(atBriefField));
  return { project: project.value, target: target.value, source: source.value, harmonization, outcomes };
}
