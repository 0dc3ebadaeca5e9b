import type { Model } from "@priorwork/stats/schema";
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
    { label: "Planned size", value: model.planned && sizeInWords(model.planned, measure) },
  ];
  const { changed, fixed } = compare(rule(a), rule(b), "none");
  return { changed: [...changed, ...compare(reporting(a), reporting(b), "none").changed], fixed };
}
