import { formatFigure } from "@priorwork/stats/schema";
import { typedDistribution } from "../../plan/distribution-fields";
import { toField } from "../../plan/parse-number";
import type { DraftFields } from "../../plan/types";
import { formatEstimate, formatInterval, formatStated, formatStatedPercent } from "../../wording/figures";
import { ifInformative, medianAndInterval } from "../../wording/notes";
import { priorInWords } from "../../wording/priors";
import { quantilesInWords } from "../../wording/quantiles";
import { plain } from "../../wording/sweep-scale";
import type { MethodFor } from "../method";

/** What the prior for the discount says, if it is valid by itself. */
function typedMeaning(fields: DraftFields): string | undefined {
  const alone = { "beta.0.a": fields["discountPrior.a"] ?? "", "beta.0.b": fields["discountPrior.b"] ?? "" };
  const prior = typedDistribution(alone, "beta", "beta");
  return prior?.family === "beta" ? quantilesInWords(prior, "") : undefined;
}

const betaFields = (a: number, b: number) => ({
  "discountPrior.a": toField(a),
  "discountPrior.b": toField(b),
});

export const normalizedPower: MethodFor<"normalizedPower"> = {
  defaults: () => betaFields(1, 1),
  read: (reader) => ({ discountPrior: { family: "beta", ...reader.group("discountPrior", ["a", "b"]) } }),
  form: ({ fields }) => [
    {
      kind: "parameters",
      legend: "Prior for the discount",
      prefix: "discountPrior",
      name: "Discount",
      columns: [
        { name: "a", label: "Beta a" },
        { name: "b", label: "Beta b" },
      ],
      hint: "0 ignores the history; 1 counts it in full. The prior's mean is a / (a + b).",
      meaning: typedMeaning(fields),
      topic: "discountPrior",
      isMain: true,
    },
  ],

  inWords: ({ initial, discountPrior }) =>
    `A normalized power prior: ${priorInWords(initial)}, updated by the history at an unknown ` +
    `discount whose prior is ${priorInWords(discountPrior)}.`,
  facts: ({ discountPrior }) => ({ "Prior of the discount": priorInWords(discountPrior) }),
  implications: (_, { borrowing: { discountPrior }, model }) => ({
    ofSetting:
      discountPrior &&
      `Before the current data, the discount has median ${formatFigure(discountPrior.median)} and ` +
        `${formatStatedPercent(model.level)} interval ${formatInterval(discountPrior)}.`,
  }),
  findings(result) {
    const { discount } = result.borrowing;
    if (!discount) return [];
    return [
      {
        term: ifInformative("Discount after the current data", result),
        value: formatEstimate(discount, "median"),
        caveat: `${medianAndInterval(result)}. 0 ignores the history, and 1 counts it in full.`,
      },
    ];
  },
  intervals: { share: "one discount" },

  moved({ discountPrior: { a, b } }, { end }) {
    const shift = end === 0 ? -a / 2 : b / 2;
    return betaFields(a + shift, b - shift);
  },
  dial: {
    name: "Prior mean discount",
    noun: () => "prior mean discount",
    solved: "discount's prior mean",
    end: formatStated,
    scale: () => plain("Prior mean discount (0 ignores the history, 1 counts it in full)"),
    patch(borrowing, mean) {
      const { a = 1, b = 1 } = borrowing.method === "normalizedPower" ? borrowing.discountPrior : {};
      return betaFields((a + b) * mean, (a + b) * (1 - mean));
    },
  },
};
