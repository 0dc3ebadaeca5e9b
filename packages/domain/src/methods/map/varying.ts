import { type Borrowing, formatFigure, type SpecOf } from "@priorwork/stats/schema";
import { toField } from "../../plan/parse-number";
import { linkUnit } from "../../wording/scales";
import { plain, type SweepContext, type SweepScale } from "../../wording/sweep-scale";
import type { Varying } from "../method";
import { FAMILY, SCALE } from "./drafting";
import { scaleWithMedian, typicalTrialsInWords } from "./implications";

const scaled = ({ heterogeneityPrior }: SpecOf<"map">, times: number) => ({
  [SCALE]: toField(heterogeneityPrior.scale * times),
});

/** Under a robust prior, weaker and stronger borrowing move the weight, so the scale needs scenarios of its own. */
const besideWeight = (times: number) => (borrowing: Borrowing) =>
  borrowing.method === "map" && borrowing.robust ? [scaled(borrowing, times)] : [];

/** At the same median heterogeneity, so that only the tail differs. */
function otherFamily(borrowing: Borrowing) {
  if (borrowing.method !== "map") return [];
  const { family, scale } = borrowing.heterogeneityPrior;
  const other = family === "halfNormal" ? "halfCauchy" : "halfNormal";
  const matched = scaleWithMedian(other, scale / scaleWithMedian(family, 1));
  return [{ [FAMILY]: other, [SCALE]: toField(matched, 3) }];
}

function heterogeneityScale({ display, centre, borrowing }: SweepContext): SweepScale {
  const scale = plain(`Heterogeneity scale in ${linkUnit(display)} (larger borrows less, log scale)`);
  if (borrowing.method !== "map" || centre === null) return scale;
  const { family } = borrowing.heterogeneityPrior;
  return { ...scale, gloss: (value) => typicalTrialsInWords({ family, scale: value }, centre, display) };
}

export const varying = {
  moved: (spec, { times }) => scaled(spec, times ** -0.5),
  standards: [
    {
      id: "more-heterogeneity",
      name: "More heterogeneity",
      rationale:
        "Shows whether the conclusion holds if trials may differ twice as much as the primary analysis assumes.",
      ways: besideWeight(2),
    },
    {
      id: "less-heterogeneity",
      name: "Less heterogeneity",
      rationale:
        "Shows whether the conclusion holds if trials may differ half as much as the primary analysis assumes.",
      ways: besideWeight(1 / 2),
    },
    {
      id: "other-heterogeneity",
      name: "Another shape of heterogeneity prior",
      rationale:
        "A half-Cauchy allows far larger differences between trials than a half-normal with the same median.",
      ways: otherFamily,
    },
  ],
  dial: {
    name: "Heterogeneity scale",
    noun: () => "heterogeneity scale",
    solved: "heterogeneity scale",
    end: (value) => formatFigure(value, 2),
    scale: heterogeneityScale,
    patch: (_, value) => ({ [SCALE]: toField(value) }),
  },
} satisfies Varying<SpecOf<"map">>;
