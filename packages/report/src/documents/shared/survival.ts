// What both documents say of a time-to-event analysis.
import { accountFor } from "@priorwork/domain/methods/accounts";
import {
  cutRuleInWords,
  type Display,
  effectPriorInWords,
  formatError,
  intervalGrid,
  isRegression,
  mediansGrid,
  priorInWords,
  type PriorRow,
  survivalGrid,
  timesInWords,
} from "@priorwork/domain/wording";
import { sourceNames } from "@priorwork/domain/plan";
import { isSurvival, type Model, type Result, type SurvivalResult } from "@priorwork/stats/schema";
import { survivalChart } from "../../charts/survival-charts";
import { type Block, figure, formula, math, paragraph, section, tex, text } from "../../model";
import type { Version } from "../snapshot";
import { cite } from "./citations";
import { displayOf, gridTable } from "./words";

export const hazardLikelihood = (): Block[] => [
  paragraph(text`The model is piecewise exponential with proportional hazards
    ${cite("holford")}. Cut points divide follow-up into ${math`K`} intervals, of which the last has no end. In interval
    ${math`k`}, the control hazard is a constant ${math`\lambda_k`}, and treatment multiplies it by ${math`\exp(\beta)`}.
    Censoring is taken to be independent of the event. With ${math`d_{jk}`} events in a time at risk ${math`E_{jk}`} in
    arm ${math`j`}, control (${math`C`}) or treatment (${math`T`}), the likelihood is that of:`),
  formula(
    tex`d_{Ck} \sim \operatorname{Poisson}(\lambda_k E_{Ck}), \qquad d_{Tk} \sim \operatorname{Poisson}(\lambda_k \exp(\beta) E_{Tk}), \qquad \theta = \log \lambda_k`,
    "likelihood",
  ),
];

export const hazardContrast = (): Block[] => [
  paragraph(text`The history informs only the control hazards. The log hazard ratio ${math`\beta`} has an independent
    normal prior, and borrows nothing. The hazard ratio, treatment over control, is:`),
  formula(tex`\Delta = \exp(\beta)`, "contrast"),
  paragraph(
    text`With ${math`t_k`} the part of interval ${math`k`} that lies before time ${math`t`}, each arm's survival is:`,
  ),
  formula(
    tex`S_C(t) = \exp\left(-\sum_{k=1}^{K} \lambda_k t_k\right), \qquad S_T(t) = S_C(t)^{\Delta}`,
    "survival",
  ),
  paragraph(text`An arm's median is the time at which its survival is one half. Its restricted mean survival
    ${cite("royston")} is the area under its survival curve up to a landmark. The last interval's hazard goes on
    unchanged, so a figure beyond the longest follow-up is an extrapolation. The fitted curves are drawn over
    the Kaplan–Meier curves ${cite("kaplan")} of the data, which need no model.`),
];

export function cutsParagraph({ cuts = [], cutRule }: Model, display: Display) {
  const times = cuts.length > 0 ? timesInWords(cuts, display) : undefined;
  if (!cutRule)
    return times
      ? `The cut points are fixed at ${times}.`
      : "There are no cut points, so each arm has one constant hazard. If the hazard changes over time, that biases the hazard ratio, with and without borrowing.";
  const rule = `The cut points follow a rule: ${cutRuleInWords(cutRule)}. A cut that would leave an interval without events is left out.`;
  if (cutRule.of === "history") return `${rule} Rounded up to three digits, that gives ${times ?? "none"}.`;
  return `${rule} The rule is applied when the outcomes are analysed, without regard to arm. Until then, the figures in this plan use ${times ? `the history's: ${times}` : "one interval"}.`;
}

export function timesSection(version: Version) {
  const { model } = version.plan;
  if (!model.landmarks) return undefined;
  const display = displayOf(version);
  const { landmarks } = model;
  return section(
    "Cut points and landmarks",
    paragraph(cutsParagraph(model, display)),
    paragraph(
      `Survival and restricted mean survival are reported at ${timesInWords(landmarks, display)}`,
      landmarks.length > 1 ? "; the first is the main landmark. " : ". ",
      "The success rule rests on the hazard ratio alone. Proportional hazards are checked by a likelihood-ratio test " +
        "of one hazard ratio against one for each interval, in the current trial alone. The check is reported, and never changes the model.",
    ),
  );
}

/** How the formulas for one parameter extend to several intervals. */
export function acrossIntervals({ model: { borrowing } }: SurvivalResult): Block {
  const { method, robust } = borrowing;
  const own = accountFor(method).acrossIntervals;
  return paragraph(
    text`This prior is built for each interval's ${math`\theta`} from that interval's history. Nothing smooths one interval towards the next.`,
    own && ` ${own}`,
    robust &&
      " The choice between the informative and the vague part is made once, for all intervals together.",
    typeof robust?.informativeWeight === "object" &&
      " The self-adapting rule moves every interval's hazard at once.",
  );
}

export const effectPriorRows = ({ effectPrior }: Model): PriorRow[] =>
  effectPrior
    ? [["Log hazard ratio", priorInWords(effectPrior), "none", effectPriorInWords(effectPrior)]]
    : [];

/** The curves, and the figures that are read from them. `captioned` labels each title. */
export function survivalBlocks(version: Version, result: Result, captioned = (title: string) => title) {
  const display = displayOf(version);
  const grids = isSurvival(result)
    ? [survivalGrid(result, display), intervalGrid(result, display)]
    : isRegression(result)
      ? [mediansGrid(result, display)]
      : [];
  const chart = survivalChart({ result, display }, sourceNames(version.plan, version.context));
  return [
    chart &&
      figure({
        caption: captioned(chart.title),
        chart: { kind: "survival", ...chart },
        note: chart.description?.trim(),
      }),
    ...grids.map((grid) => grid && gridTable(grid, captioned)),
  ];
}

export function survivalAccuracy({ model, integrationError, curves }: SurvivalResult): Block[] {
  const { prior, control, treatment } = curves?.survival ?? {};
  const bands = [control ?? prior, treatment].flatMap((band) => band?.monteCarloError ?? []);
  return [
    paragraph(
      "The hazard ratio, its probabilities and the decision are found by numerical integration, without sampling. Two " +
        "integration rules must agree on its distribution to one part in a million, or the fit stops and gives no figure.",
      integrationError !== undefined &&
        (integrationError < 1e-12
          ? " Here they agree to twelve decimals."
          : ` Here they differ by at most ${formatError(integrationError)}.`),
    ),
    paragraph(
      `Survival, medians, restricted means, hazards and the conflict probabilities come from ${model.draws.toLocaleString("en")} ` +
        "independent draws, so there is no chain whose convergence could fail. The draws are seeded from the data and " +
        "the priors, so the same analysis always gives the same figures. The tables give their Monte Carlo errors.",
      bands.length > 0 &&
        ` That of the plotted bands is at most ${formatError(100 * Math.max(...bands))} percentage points.`,
    ),
  ];
}
