import type { Model } from "@priorwork/stats/schema";
import { type DraftFields, toField } from "../plan";
import type { Standard } from "./standard";

const fixedAt = (cuts: number[]): DraftFields => ({
  "cuts.by": "fixed",
  "cuts.times": cuts.map((cut) => toField(cut)).join("; "),
});

/** Half and twice as many intervals, by the primary's rule if it has one. */
function otherCuts({
  cuts,
  cutRule,
  landmarks: [landmark] = [],
}: Model): Record<"fewer" | "more", DraftFields[]> {
  if (!cuts) return { fewer: [], more: [] };
  if (cutRule) {
    const by = (intervals: number) => [{ "cuts.intervals": String(intervals) }];
    return {
      fewer: cutRule.intervals > 1 ? by(Math.ceil(cutRule.intervals / 2)) : [],
      more: by(2 * cutRule.intervals),
    };
  }
  const halved = cuts.flatMap((cut, index) => [((cuts[index - 1] ?? 0) + cut) / 2, cut]);
  return {
    fewer: cuts.length > 0 ? [fixedAt(cuts.filter((_, index) => index % 2 === 1))] : [],
    more: [fixedAt(cuts.length === 0 && landmark ? [landmark / 2] : halved)],
  };
}

export function cutStandards(model: Model): Standard[] {
  const { fewer, more } = otherCuts(model);
  return [
    {
      id: "fewer-intervals",
      name: "Fewer intervals",
      rationale:
        "Shows whether the conclusion depends on the cut points, by letting the hazard change less often.",
      ways: fewer,
    },
    {
      id: "more-intervals",
      name: "More intervals",
      rationale:
        "Shows whether the conclusion depends on the cut points, by letting the hazard change more often.",
      ways: more,
    },
  ];
}
