import type { Model } from "@priorwork/stats/schema";
import {
  contrastScale,
  formatStated,
  formatStatedPercent,
  sizeInWords,
  successRuleInWords,
  timesInWords,
} from "../../wording";
import type { Inputs } from "../types";
import { compare, type Fact, listed, type Sentences, stated } from "./facts";

const boundsInWords = (bounds: Model["possible"]) =>
  bounds &&
  [
    bounds.min !== undefined && `at least ${formatStated(bounds.min)}`,
    bounds.max !== undefined && `at most ${formatStated(bounds.max)}`,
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
        successRuleInWords(model.success, measure).replace(/^The trial succeeds if |\.$/g, ""),
    },
    { label: "Credible level", value: formatStatedPercent(model.level) },
    { label: "Thresholds", value: listed(model.thresholds) },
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
    { label: "Possible values", value: boundsInWords(model.possible) },
    { label: "Plausible values", value: boundsInWords(model.plausible) },
    { label: "Planned size", value: model.planned && sizeInWords(model.planned, measure) },
  ];
  const { changed, fixed } = compare(rule(a), rule(b), "none");
  return { changed: [...changed, ...compare(reporting(a), reporting(b), "none").changed], fixed };
}
