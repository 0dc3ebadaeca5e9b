import { countOf } from "@priorwork/data/steps";
import { accountFor } from "@priorwork/domain/methods/accounts";
import { NO_BORROWING_ID } from "@priorwork/domain/scenarios";
import {
  borrowedScale,
  contrastScale,
  formatStatedPercent,
  inList,
  isAdjusted,
  methodInWords,
  otherPriorsInWords,
  priorRangeInWords,
  sampleSizeUnit,
  successRuleInWords,
} from "@priorwork/domain/wording";
import {
  type CurrentData,
  type EndpointKind,
  formatFigure,
  isSurvival,
  isTimesArm,
  type Result,
  totalsOf,
} from "@priorwork/stats/schema";
import { type Inline, text } from "../../model";
import type { Version } from "../snapshot";
import { cite } from "./citations";
import { methodText } from "./methods";
import { borrows, displayOf, isSingleArm } from "./words";

const LIKELIHOODS: Record<EndpointKind, string> = {
  binary: "a binomial likelihood in each arm",
  count: "a Poisson likelihood in each arm",
  continuous: "the mean and standard deviation of each arm",
  effect: "a normal likelihood for its estimate",
  timeToEvent: "a piecewise exponential likelihood with proportional hazards",
};

function evidenceInWords({ plan, context }: Version) {
  const used = context.sources.filter(({ id }) => plan.sourceIds.includes(id));
  if (used.length === 0) return plan.priorOrigin === "elicited" && "The prior was elicited from experts.";
  const sizes = used.map(({ figures }) =>
    isTimesArm(figures) ? totalsOf(figures).n : "n" in figures ? figures.n : undefined,
  );
  const size = sizes.includes(undefined) ? 0 : sizes.reduce((sum: number, each = 0) => sum + each, 0);
  const studies = used.length === 1 ? "one historical study" : `${used.length} historical studies`;
  // A source's figures are those of its controls.
  const hasTreated = plan.model.regression?.historicalArms === "both";
  const counted = hasTreated
    ? `${countOf(size, "control")} and the treated participants beside them`
    : countOf(size, "participant");
  const among = size > 0 ? ` with ${counted}` : "";
  return `The prior draws on ${studies}${among}, assessed for comparability of endpoint, coding, follow-up and eligibility.`;
}

/** The screens' account of the method, which has been named already. */
function settingsInWords(version: Version): string {
  const { model } = version.plan;
  const { method, robust } = model.borrowing;
  const subject = robust ? "Its informative part is" : "The prior is";
  const lead = accountFor(method).isClause ? "Specifically," : subject;
  return methodInWords(model, displayOf(version)).replace(/^[^:]*:/, lead);
}

function worthInWords(version: Version, { ess: { elir, moment } }: Result) {
  const size = elir ?? moment;
  const way = elir === null ? "by moments" : text`by the expected local information ratio ${cite("elir")}`;
  const unit = sampleSizeUnit(displayOf(version));
  return size !== null && text`The prior's effective sample size is ${formatFigure(size)} ${unit}, ${way}.`;
}

function sensitivityInWords({ plan }: Version, hasOneArm: boolean): string {
  const others = plan.scenarios.filter(({ id }) => id !== NO_BORROWING_ID).length;
  const parts = [
    hasOneArm ? "the bias in the history that would change the conclusion" : "the result without borrowing",
    ...(others > 0 ? [countOf(others, "further scenario")] : []),
  ];
  return `The result is reported beside ${inList(parts)}.`;
}

/** The analysis in one paragraph that can stand alone. `prior` is its primary fit with no current data. */
export function methodsParagraph(version: Version, prior: Result, current?: CurrentData): Inline[] {
  const display = displayOf(version);
  const { model } = version.plan;
  const hasOneArm = isSingleArm(version, current);
  const name = `“${version.target.definition.name}”`;
  const account = isAdjusted(model)
    ? [
        `${name} is analysed by a Bayesian model of participants' records.`,
        hasOneArm && "The trial has no control arm, so the control rests wholly on the history.",
        methodInWords(model, display),
        evidenceInWords(version),
        "The regression's own priors are normal.",
      ]
    : [
        `The ${contrastScale(display).name} for ${name} is estimated by a Bayesian model that uses ${LIKELIHOODS[display.endpoint]}.`,
        hasOneArm && "The trial has no control arm, so the control rests wholly on the prior.",
        text`The ${borrowedScale(display).name} has ${methodText(prior, display).name}.`,
        settingsInWords(version),
        evidenceInWords(version),
        borrows(version) && priorRangeInWords(prior, display),
        borrows(version) && worthInWords(version, prior),
        ...otherPriorsInWords({ ...model, noBorrowingPrior: undefined }, display),
      ];
  const sentences = [
    ...account,
    model.success && successRuleInWords(model.success, display),
    borrows(version) && sensitivityInWords(version, hasOneArm),
    `Intervals are equal-tailed ${formatStatedPercent(model.level)} credible intervals.`,
    isAdjusted(model)
      ? text`The posterior is found by Pareto-smoothed importance sampling ${cite("psis")}, in Priorwork (engine ${prior.engineVersion}).`
      : isSurvival(prior)
        ? `The hazard ratio is computed by numerical integration, and survival from ${prior.model.draws.toLocaleString("en")} independent draws, in Priorwork (engine ${prior.engineVersion}).`
        : `Posterior distributions are computed without sampling, in Priorwork (engine ${prior.engineVersion}).`,
  ];
  return sentences.flatMap((sentence, index) => (sentence ? [index > 0 ? " " : "", sentence].flat() : []));
}
