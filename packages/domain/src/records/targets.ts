import {
  ENDPOINT_KINDS,
  ENDPOINT_OPTIONS,
  type ContrastName,
  type EndpointKind,
} from "@priorwork/stats/schema";
import { z } from "zod";
import type { Measure } from "../plan/types";
import { baseRevision, inProject, inTarget, optionalText, requiredText, TEXT_LIMITS } from "./fields";
import { isTimeUnit, ONE_TIME, readWindow, timelineOf } from "./window";

export const MOST_TARGETS = 20;

export const ENDPOINT_LABELS: Record<EndpointKind, { label: string; description: string }> = {
  binary: { label: "Binary", description: "Each participant has the event or does not." },
  count: { label: "Count", description: "Events over a time at risk." },
  continuous: { label: "Continuous", description: "A measurement with a mean and a standard deviation." },
  timeToEvent: {
    label: "Time to event",
    description: "The time until an event, or until last seen without it.",
  },
  effect: { label: "Treatment effect", description: "An estimated effect with its standard error." },
};

export const CONTRAST_LABELS: Record<ContrastName, string> = {
  difference: "Difference",
  ratio: "Ratio",
  oddsRatio: "Odds ratio",
};

export const DIRECTION_LABELS: Record<Measure["better"], string> = {
  lower: "Lower is better",
  higher: "Higher is better",
};

/** Of a time to event, a bare "lower" would read as a shorter time. */
export const directionInWords = ({ endpoint, better }: Pick<Measure, "endpoint" | "better">): string =>
  endpoint === "timeToEvent" ? `A ${better} hazard is better` : DIRECTION_LABELS[better];

/** What the plan can do with a participant whose outcome is not known. */
export const HANDLINGS = ["Left out", "Counted as events", "Counted as non-events"] as const;
export type Handling = (typeof HANDLINGS)[number];
const handling = z.enum(HANDLINGS).default("Left out");

export const MOST_CRITERIA = 20;

/** What a participant of the current trial must meet to be analysed. With none, everyone is. */
export const criteriaOf = ({ analysisSet }: { analysisSet: string }): string[] =>
  analysisSet.split("\n").flatMap((line) => line.trim() || []);

export const targetDefinition = z
  .object({
    name: requiredText("Give the target a name.", TEXT_LIMITS.name),
    population: requiredText("Say who the target population is."),
    treatment: optionalText(),
    outcome: requiredText("Define the outcome, so that two people would classify a record alike."),
    coding: optionalText(),
    timeOrigin: optionalText(),
    cutoff: requiredText("Say when the outcome is assessed, such as day 30.").refine(
      (text) => !text || readWindow(text),
      { error: ONE_TIME },
    ),
    intercurrentEvents: optionalText(),
    analysisSet: optionalText().refine((analysisSet) => criteriaOf({ analysisSet }).length <= MOST_CRITERIA, {
      error: `Give at most ${MOST_CRITERIA} criteria.`,
    }),
    missingOutcomes: handling,
    lostBeforeCutoff: handling,
    endpoint: z.enum(ENDPOINT_KINDS),
    contrast: z.enum(["difference", "ratio", "oddsRatio"]),
    better: z.enum(["higher", "lower"]),
    unit: optionalText(40),
  })
  .refine(({ endpoint, contrast }) => ENDPOINT_OPTIONS[endpoint].contrasts.includes(contrast), {
    path: ["contrast"],
    error: "This contrast does not exist for this kind of endpoint.",
  })
  .refine(({ endpoint, unit }) => endpoint !== "timeToEvent" || isTimeUnit(unit), {
    path: ["unit"],
    error: "Choose the unit of time: hours, days, weeks, months or years.",
  })
  .overwrite((target) =>
    target.endpoint === "binary"
      ? { ...target, unit: "" }
      : { ...target, missingOutcomes: HANDLINGS[0], lostBeforeCutoff: HANDLINGS[0] },
  );

export type TargetDefinition = z.output<typeof targetDefinition>;

export const TARGET_FIELD_LABELS: Record<keyof TargetDefinition, string> = {
  name: "Name",
  population: "Population",
  treatment: "Treatment",
  outcome: "Outcome",
  coding: "Coding",
  timeOrigin: "Time origin",
  cutoff: "Cutoff",
  intercurrentEvents: "Intercurrent events",
  analysisSet: "Analysis set",
  missingOutcomes: "Missing outcomes",
  lostBeforeCutoff: "Lost before the cutoff",
  endpoint: "Endpoint",
  contrast: "Contrast",
  better: "Good direction",
  unit: "Unit",
};

/** The plan's rules for the current trial's data, as labels and sentences. */
export function rulesInWords(target: TargetDefinition): [label: string, rule: string][] {
  const { analysisSet, cutoff, missingOutcomes, lostBeforeCutoff } = TARGET_FIELD_LABELS;
  const rules: [string, string][] = [
    [cutoff, target.cutoff],
    [analysisSet, criteriaOf(target).join("; ") || "Every participant in the arms compared"],
    [missingOutcomes, target.missingOutcomes],
  ];
  if (target.endpoint === "timeToEvent") return [...rules, [lostBeforeCutoff, "Censored when last seen"]];
  return target.endpoint === "binary" ? [...rules, [lostBeforeCutoff, target.lostBeforeCutoff]] : rules;
}

export const createTargetInput = targetDefinition.safeExtend(inProject.shape);
export const updateTargetInput = targetDefinition.safeExtend({ ...inTarget.shape, baseRevision });

export function measureOf(target: TargetDefinition): Measure {
  const { endpoint, contrast, better, unit } = target;
  const followUp = timelineOf(target)?.cutoff;
  return { endpoint, contrast, better, unit, ...(followUp && { followUp }) };
}

/** What harmonizations rest on. */
export const substanceOf = ({ name: _name, ...substance }: TargetDefinition) => substance;

/** What current outcomes rest on: how arms are compared does not change what was measured in them. */
export function measurementOf(target: TargetDefinition) {
  const { contrast: _contrast, better: _better, ...measurement } = substanceOf(target);
  return measurement;
}
