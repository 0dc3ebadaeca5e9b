import {
  armScale,
  armStatistic,
  axisLabel,
  claimInWords,
  type Display,
  formatEstimate,
  formatStatedPercent,
  leadingQuantities,
  thresholdFindings,
} from "@priorwork/domain/wording";
import { formatProbability, type Inference, type Result } from "@priorwork/stats/schema";
import { contrastChart, parameterChart } from "../../charts/result-charts";
import { paragraph, type Row, section, strong, table } from "../../model";
import { survivalBlocks } from "../shared/survival";
import { borrows, columns, curvesFigure, displayOf, figures } from "../shared/words";
import type { Analysed, Run } from "../snapshot";
import { captioned, primaryStanding, resultInWords, verdictOf } from "./headline";

/** Each quantity of `result`, as each of the inferences gives it. */
function rowsOf(result: Result, inferences: Inference[], display: Display): Row[] {
  const row = (name: string, cell: (inference: Inference) => string | undefined) => [
    name,
    ...inferences.map((each) => cell(each) ?? "–"),
  ];
  const scale = armScale(display, result.model);
  const treatment = {
    key: "treatment",
    scale: { ...scale, name: `treatment ${scale.name}` },
    statistic: armStatistic(display),
  } as const;
  const quantities = [...leadingQuantities(result, display), ...(result.treatment ? [treatment] : [])];
  const estimates = quantities.map(({ key, scale: own, statistic }) =>
    row(
      `${axisLabel(own)}, ${statistic}`,
      ({ [key]: summary }) => summary && formatEstimate(summary, statistic, own.factor),
    ),
  );
  if (!result.decision) return estimates;
  const chances = result.decision.criteria.map((criterion, index) =>
    row(
      `P(${claimInWords(criterion, display)}); must exceed ${formatStatedPercent(criterion.probability)}`,
      ({ decision }) => {
        const own = decision?.criteria[index];
        return own && formatProbability(own.posterior, own.probability);
      },
    ),
  );
  return [
    ...estimates,
    ...chances,
    [strong("Success rule"), ...inferences.map(({ decision }) => strong(verdictOf(decision?.met)))],
  ];
}

function estimatesTable(analysed: Analysed, title: string) {
  const {
    version,
    run: { result },
  } = analysed;
  const alone = borrows(version) && result.noBorrowing;
  return table({
    caption: captioned(analysed, title),
    columns: [
      ...columns("Quantity"),
      ...figures(borrows(version) ? "With borrowing" : "Result", ...(alone ? ["No borrowing"] : [])),
    ],
    rows: rowsOf(result, alone ? [result, alone] : [result], displayOf(version)),
    note: `Posterior estimates, with equal-tailed ${formatStatedPercent(result.model.level)} credible intervals.`,
  });
}

/** `first` is the version's first result on the cut, if the outcomes have been corrected since. */
export function estimatesSection(analysed: Analysed, first?: Run) {
  const { version, run } = analysed;
  const view = { result: run.result, display: displayOf(version) };
  const others = thresholdFindings(run.result, view.display).map(
    ({ term, value, caveat }) =>
      `${term} is ${value}${caveat && borrows(version) ? ` (${caveat.toLowerCase()})` : ""}.`,
  );
  return section(
    "Estimates",
    paragraph(primaryStanding(analysed), resultInWords(analysed)),
    estimatesTable(analysed, "Primary analysis"),
    others.length > 0 && paragraph(others.join(" ")),
    first && [
      paragraph(
        `The outcomes were corrected after this version was first run. The first result, on revision ${first.revision}, follows. `,
        resultInWords({ version, run: first }),
      ),
      estimatesTable({ version, run: first }, "First result, before the correction"),
    ],
    survivalBlocks(version, run.result, (title) => captioned(analysed, title)),
    [contrastChart(view), parameterChart(view)].map((chart) =>
      curvesFigure(chart, (title) => captioned(analysed, title)),
    ),
  );
}
