// What the documents say of each method: its name, its formulas, its priors and the works to cite.
import { WEAK_PRIOR_LABELS } from "@priorwork/domain/plan";
import {
  type Display,
  distanceScale,
  eventsWorthInWords,
  formatInterval,
  formatStated,
  formatStatedPercent,
  heterogeneityInWords,
  linkUnit,
  meanPriorInWords,
  parameterScale,
  precisionUnit,
  priorInWords,
  quantilesInWords,
  spreadInWords,
  withUnit,
} from "@priorwork/domain/wording";
import {
  type Borrowing,
  formatFigure,
  isSurvival,
  type PriorSpec,
  type Result,
  type RobustSpec,
} from "@priorwork/stats/schema";
import { type Block, formula, type Inline, math, paragraph, tex, text } from "../../model";
import { cite } from "./citations";

export type PriorRow = [quantity: string, prior: string, units: string, implies: string];

export type MethodText = {
  /** Follows "has", with its citations. */
  name: Inline[];
  /** Defines the informative prior, π₁. */
  model: Block[];
  priors: PriorRow[];
};

/** A prior's own parameters are never in percent. What it says is on the scale of the results. */
export function priorRow(quantity: string, prior: PriorSpec, display: Display): PriorRow {
  const { unit } = parameterScale({ ...display, percent: false });
  const shown = parameterScale(display);
  if (prior.family === "flat") return [quantity, "Flat", unit, "Improper: it has no quantiles."];
  const worth = eventsWorthInWords(prior, display);
  // Under one event's worth, a hazard's quantiles are hundreds of orders of magnitude apart.
  const isDiffuse = worth !== undefined && prior.family === "gamma" && prior.shape < 1;
  const says = [worth, isDiffuse ? "" : quantilesInWords(prior, shown.unit, shown.factor)];
  return [quantity, priorInWords(prior), unit, says.join(" ").trim()];
}

const HISTORY = text`${math`L_h`} is the likelihood of historical study ${math`h`} of ${math`H`}, and
  ${math`\pi_0`} the initial prior`;

function informativePart(borrowing: Borrowing, display: Display, result: Result): MethodText {
  const initial =
    "initial" in borrowing ? [priorRow(WEAK_PRIOR_LABELS.initial, borrowing.initial, display)] : [];
  switch (borrowing.method) {
    case "none":
      return {
        name: text`a prior that uses no historical data`,
        model: [paragraph(text`No historical data are used. The prior ${math`\pi_1`} is stated directly.`)],
        priors: [priorRow("Prior without borrowing", borrowing.initial, display)],
      };
    case "given":
      return {
        name: text`an informative prior that is stated directly`,
        model: [
          paragraph(text`The informative prior ${math`\pi_1`} was derived outside this analysis and is stated
            directly. Its weight does not adapt to the current data.`),
        ],
        priors: [priorRow("Informative prior", borrowing.prior, display)],
      };
    case "pooled":
      return {
        name: text`a prior that pools the historical data in full ${cite("pocock")}`,
        model: [
          paragraph(
            "The historical data are taken to share the current trial's parameter, and count in full:",
          ),
          formula(tex`\pi_1(\theta) \propto \pi_0(\theta) \prod_{h=1}^{H} L_h(\theta)`, "prior"),
          paragraph(
            text`Here ${HISTORY}. Pooling allows for no difference between the trials ${cite("pocock")}.`,
          ),
        ],
        priors: initial,
      };
    case "power":
      return {
        name: text`a power prior with a fixed discount ${cite("ibrahim")}`,
        model: [
          paragraph(text`A power prior ${cite("ibrahim")} raises each historical likelihood to a fixed discount
            ${math`a_h`}, from 0, which ignores the study, to 1, which counts it in full:`),
          formula(tex`\pi_1(\theta) \propto \pi_0(\theta) \prod_{h=1}^{H} L_h(\theta)^{a_h}`, "prior"),
          paragraph(text`Here ${HISTORY}. The discount does not adapt to the current data.`),
        ],
        priors: [
          [
            "Discount",
            `Fixed at ${[borrowing.discount]
              .flat()
              .map((each) => formatStated(each))
              .join(", ")}`,
            "none",
            Array.isArray(borrowing.discount)
              ? "One for each source, in their order."
              : "The same for every source.",
          ],
          ...initial,
        ],
      };
    case "normalizedPower":
      return {
        name: text`a normalized power prior ${cite("ibrahim")} ${cite("duan")}`,
        model: [
          paragraph(text`A normalized power prior ${cite("duan")} raises the historical likelihood to an unknown
            discount ${math`a`}, from 0, which ignores the history, to 1, which counts it in full:`),
          formula(
            tex`\pi_1(\theta \mid a) = \frac{1}{C(a)} \, \pi_0(\theta) \prod_{h=1}^{H} L_h(\theta)^{a}`,
            "prior",
          ),
          paragraph(text`Here ${HISTORY}. ${math`C(a)`} makes the density integrate to 1 at each discount. The
            discount has a beta prior, which the current data update, and is integrated out.`),
        ],
        priors: [
          [
            "Discount",
            priorInWords(borrowing.discountPrior),
            "none",
            quantilesInWords(borrowing.discountPrior, ""),
          ],
          ...initial,
        ],
      };
    case "map": {
      const spread = (isSurvival(result) ? result.borrowing.intervals?.[0] : result.borrowing)
        ?.heterogeneityPrior;
      return {
        name: text`a meta-analytic predictive (MAP) prior ${cite("map")}`,
        model: [
          paragraph(text`A meta-analytic predictive (MAP) prior ${cite("map")} takes the true values
            ${math`\theta_1, \dots, \theta_H`} of the historical studies, and that of the current trial, to be
            exchangeable:`),
          formula(
            tex`\theta, \theta_1, \dots, \theta_H \mid \mu, \sigma \sim \operatorname{N}(\mu, \sigma^2)`,
            "prior",
          ),
          paragraph(text`Here ${math`\mu`} is the population mean, and ${math`\sigma`} the standard deviation
            between studies, in ${linkUnit(display)}. Each study enters through its own likelihood. The prior
            ${math`\pi_1`} is the predictive distribution of ${math`\theta`} given the history, with ${math`\mu`}
            and ${math`\sigma`} integrated out. The more the studies differ, the less is borrowed.`),
        ],
        priors: [
          [
            "Population mean",
            priorInWords(borrowing.meanPrior),
            linkUnit(display),
            meanPriorInWords(borrowing.meanPrior, display),
          ],
          [
            "Standard deviation between studies",
            heterogeneityInWords(borrowing.heterogeneityPrior),
            linkUnit(display),
            spread
              ? `Median ${formatFigure(spread.median)}; ${formatStatedPercent(result.model.level)} from ${formatInterval(spread)}.`
              : "",
          ],
        ],
      };
    }
    case "commensurate": {
      const { precision } = borrowing;
      const isFixed = typeof precision === "number";
      return {
        name: text`a commensurate prior ${cite("hobbs2011")} ${cite("hobbs2012")}`,
        model: [
          paragraph(text`A commensurate prior ${cite("hobbs2011")} ${cite("hobbs2012")} centres ${math`\theta`} on
            the true historical value ${math`\theta_0`}, which the historical studies share:`),
          formula(
            tex`\theta \mid \theta_0, \tau \sim \operatorname{N}\left(\theta_0, \frac{1}{\tau}\right), \qquad p(\theta_0) \propto \pi_0(\theta_0) \prod_{h=1}^{H} L_h(\theta_0)`,
            "prior",
          ),
          paragraph(
            text`Here ${HISTORY}. The parameter ${math`\tau`} is a precision, the reciprocal of a variance, in
              ${precisionUnit(display)}: the larger it is, the more is borrowed. `,
            isFixed
              ? text`It is fixed, and ${math`\pi_1`} follows by integrating out ${math`\theta_0`}.`
              : text`It has a prior of its own, which the current data update, and ${math`\pi_1`} follows by
                integrating out ${math`\theta_0`} and ${math`\tau`}.`,
          ),
        ],
        priors: [
          [
            "Precision",
            isFixed ? `Fixed at ${formatStated(precision)}` : priorInWords(precision),
            precisionUnit(display),
            isFixed ? `A ${spreadInWords(precision, display)}.` : quantilesInWords(precision, ""),
          ],
          ...initial,
        ],
      };
    }
  }
}

function robustMixture({ informativeWeight: weight, vague }: RobustSpec, display: Display): MethodText {
  const mixture = [
    paragraph(text`To guard against conflict between the history and the current trial, ${math`\pi_1`} is mixed
      with a vague part ${math`\pi_v`} to give a robust prior ${cite("schmidli")}:`),
    formula(tex`\pi(\theta) = w \, \pi_1(\theta) + (1 - w) \, \pi_v(\theta)`, "mixture"),
    paragraph(text`The weight ${math`w`} is that of the informative part; some software states the vague part's
      instead. The current data move weight to whichever part predicts them better. The vague part still holds
      some information, so it is not the same as no borrowing.`),
  ];
  const vagueRow = priorRow(WEAK_PRIOR_LABELS.vague, vague, display);
  const quantity = "Weight of the informative part";
  if (typeof weight === "number") {
    return {
      name: text`a robust mixture with a vague part ${cite("schmidli")}`,
      model: mixture,
      priors: [
        [
          quantity,
          `Fixed at ${formatStated(weight)}`,
          "probability",
          `The vague part has ${formatStated(1 - weight)}.`,
        ],
        vagueRow,
      ],
    };
  }
  const distance = distanceScale(display);
  const delta = withUnit(formatStated(weight.delta, distance.factor), distance);
  return {
    name: text`a self-adapting mixture with a vague part ${cite("schmidli")} ${cite("yang")}`,
    model: [
      ...mixture,
      paragraph(text`The weight is not fixed in advance, but set from the current likelihood ${math`L`} by the
        self-adapting rule ${cite("yang")}:`),
      formula(tex`\frac{w}{1 - w} = o \cdot \frac{L(m)}{\max(L(m - \delta), L(m + \delta))}`, "weight"),
      paragraph(text`Here ${math`m`} is the informative part's mean ${parameterScale(display).name},
        ${math`\delta`} the smallest difference from it that matters, and ${math`o`} the prior odds. The rule uses
        the current data twice, to set the weight and to update it, so it should be judged by its operating
        characteristics. Figures that precede the data are at the prior odds.`),
    ],
    priors: [
      [
        quantity,
        "Self-adapting",
        "probability",
        `A difference of ${delta} matters; prior odds ${formatStated(weight.priorOdds ?? 1)}.`,
      ],
      vagueRow,
    ],
  };
}

/** Of the model that `result` was fitted with. */
export function methodText(result: Result, display: Display): MethodText {
  const { borrowing } = result.model;
  const own = informativePart(borrowing, display, result);
  if (!borrowing.robust) return own;
  const robust = robustMixture(borrowing.robust, display);
  return {
    name: text`${own.name}, in ${robust.name}`,
    model: [...own.model, ...robust.model],
    priors: [...own.priors, ...robust.priors],
  };
}
