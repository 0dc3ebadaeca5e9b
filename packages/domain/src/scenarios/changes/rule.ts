import type { Model } from "@priorwork/stats/schema";
import { draftDefaults, sourceField } from "../../plan";
import {
  borrowedScale,
  contrastScale,
  formatStatedPercent,
  inPercent,
  listOn,
  type Scale,
  sizeInWords,
  statedOn,
  successRuleInWords,
  timesInWords,
} from "../../wording";
import type { Inputs } from "../types";
import { compare, type Fact, type Sentences, stated } from "./facts";

const boundsInWords = (bounds: Model["possible"], scale: Scale) =>
  bounds &&
  [
    bounds.min !== undefined && `at least ${statedOn(bounds.min, scale)}`,
    bounds.max !== undefined && `at most ${statedOn(bounds.max, scale)}`,
  ]
    .filter(Boolean)
    .join(" and ");

/** Until someone types one, the planned size is an average source's. */
function isSizedByHistory({ model: { planned }, sourceIds, context }: Inputs): boolean {
  const ticks = context.sources.map(({ id }) => [sourceField(id), sourceIds.includes(id) ? "yes" : "no"]);
  const defaults = draftDefaults(Object.fromEntries(ticks), context);
  return Object.entries(planned ?? {}).every(([name, size]) => Number(defaults[`planned.${name}`]) === size);
}

export function ruleChanges(a: Inputs, b: Inputs): Sentences {
  const rule = ({ model, context: { measure } }: Inputs): Fact[] => [
    { label: "Contrast", value: contrastScale(measure).name },
    {
      label: "Success rule",
      value:
        model.success &&
        successRuleInWords(model.success, inPercent(measure)).replace(/^The trial succeeds if |\.$/g, ""),
    },
    { label: "Credible level", value: formatStatedPercent(model.level) },
    {
      label: "Thresholds",
      value: listOn(model.thresholds ?? [], contrastScale(inPercent(measure))) || undefined,
    },
  ];
  const isEachSampled = [a, b].every(({ model }) => model.regression);
  const sizeOf = ({ model, context }: Inputs) => model.planned && sizeInWords(model.planned, context.measure);
  // Leaving out a source must not read as a decision to resize the trial.
  const isResized =
    sizeOf(a) !== sizeOf(b) && ![a, b].every((inputs) => sizeOf(inputs) && isSizedByHistory(inputs));
  // These change what is reported beside a result, and are worth a word only when they differ.
  const reporting = ({ model, context: { measure } }: Inputs): Fact[] => [
    {
      label: "Landmarks",
      value: model.landmarks?.length ? timesInWords(model.landmarks, measure) : undefined,
    },
    { label: "Draws", value: stated(model.draws) },
    { label: "Effective draws", value: isEachSampled ? stated(model.regression?.effectiveDraws) : undefined },
    { label: "Reference standard deviation", value: stated(model.referenceSd) },
    { label: "Possible values", value: boundsInWords(model.possible, borrowedScale(inPercent(measure))) },
    { label: "Plausible values", value: boundsInWords(model.plausible, borrowedScale(inPercent(measure))) },
    {
      label: "Planned size",
      value: isResized ? model.planned && sizeInWords(model.planned, measure) : undefined,
    },
  ];
  const { changed, fixed } = compare(rule(a), rule(b), "none");
  return { changed: [...changed, ...compare(reporting(a), reporting(b), "none").changed], fixed };
}
