import { conclusion, PRIMARY_ID } from "@priorwork/domain/scenarios";
import {
  biasAllowanceInWords,
  claimInWords,
  formatInterval,
  formatStatedPercent,
  leadingQuantities,
  summaryFormat,
  withUnit,
} from "@priorwork/domain/wording";
import { formatProbability, type Inference } from "@priorwork/stats/schema";
import { borrows, displayOf, labelName } from "../shared/words";
import type { Analysed, OnCut, Run } from "../snapshot";

/** A caption that keeps its label wherever the table or figure is taken. */
export const captioned = ({ version, run }: Analysed, title: string) =>
  `${title} (version ${version.number}, ${labelName(run.labels.label).toLowerCase()})`;

export const verdictOf = (met: boolean | undefined) => (met === undefined ? "–" : met ? "Met" : "Not met");

export const metIn = ({ result }: Run) => result.decision?.met;

/** A version's verdict, beside the plan's on the same revision of the cut. */
export function verdictsOf({ version, run }: Analysed, planned?: OnCut) {
  const own = planned?.runs.find(({ revision }) => revision === run.revision);
  return { number: version.number, met: metIn(run), planMet: own && metIn(own) };
}

/** The result in sentences, never without the one without borrowing or what stands in for it. */
export function resultInWords({ version, run: { result } }: Analysed): string {
  const display = displayOf(version);
  const [lead] = leadingQuantities(result, display);
  const estimate = (inference: Inference) => {
    const summary = lead && inference[lead.key];
    if (!lead || !summary) return "not available";
    const { scale, statistic } = lead;
    const centre = withUnit(summaryFormat(summary, scale.factor)(summary[statistic]), scale);
    return `${centre} (${formatStatedPercent(result.model.level)} credible interval ${formatInterval(summary, scale.factor)})`;
  };
  const judged = ({ decision }: Inference) => {
    if (!decision) return "";
    const chances = decision.criteria.map(
      (criterion) =>
        `P(${claimInWords(criterion, display)}) is ${formatProbability(criterion.posterior, criterion.probability)}, against a bound of ${formatStatedPercent(criterion.probability)}`,
    );
    return ` ${chances.join("; ")}, so the success rule is ${decision.met ? "met" : "not met"}.`;
  };
  const own = `The posterior ${lead?.statistic} of the ${lead?.scale.name} is ${estimate(result)}.${judged(result)}`;
  const { noBorrowing } = result;
  if (!noBorrowing && borrows(version))
    return `${own} The trial has no control arm, so there is no result without borrowing. ${biasAllowanceInWords(result, display) ?? ""}`.trim();
  if (!noBorrowing || !borrows(version)) return own;
  const { decision } = noBorrowing;
  const chances = decision?.criteria.map(({ posterior, probability }) =>
    formatProbability(posterior, probability),
  );
  const verdict = decision
    ? `, the probability is ${chances?.join(" and ")}, and the rule is ${decision.met ? "met" : "not met"}`
    : "";
  return `${own} Without borrowing, the estimate is ${estimate(noBorrowing)}${verdict}.`;
}

export const conclusionOf = ({ version, run }: Analysed, inForce: number | null) =>
  conclusion({
    plan: version.plan,
    summary: run.summary,
    display: displayOf(version),
    planned: version.number === inForce && run.labels.label.kind !== "postHoc",
  });

/** Where the primary analysis has another label than its version as a whole. */
export function primaryStanding({ run: { labels } }: Analysed) {
  const own = labels.scenarioLabels[PRIMARY_ID];
  return (
    own &&
    own.kind !== labels.label.kind &&
    `The primary analysis itself is ${labelName(own).toLowerCase()}. `
  );
}
