import { sourceNames } from "@priorwork/domain/plan";
import { formatStated, mixtureTable, protocolMixture } from "@priorwork/domain/wording";
import type { Result } from "@priorwork/stats/schema";
import { discountChart, heterogeneityChart, metaAnalysisChart } from "../../charts/borrowing-charts";
import { parameterChart, precisionChart, predictiveChart } from "../../charts/result-charts";
import { figure, section, table } from "../../model";
import { cautions, implicationBlocks, priorsTable, rationaleBlocks } from "../shared/priors";
import { survivalBlocks } from "../shared/survival";
import { borrows, curvesFigure, displayOf } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";

function fittedMixture(prior: Result) {
  const mixture = protocolMixture(prior);
  if (!mixture) return undefined;
  const { columns, rows } = mixtureTable(mixture);
  return table({
    caption: "A conjugate mixture that approximates the prior",
    columns: columns.map((heading, index) => ({ heading, numeric: index > 0 })),
    rows: rows.map((row) =>
      row.map((cell) => (typeof cell === "number" ? formatStated(cell) : (cell ?? "–"))),
    ),
    note: "For use in other software. Every result here uses the exact prior.",
  });
}

export function priorsSection({ version, prior }: PlanSnapshot) {
  const view = { result: prior, display: displayOf(version) };
  const studies = metaAnalysisChart(view, sourceNames(version.plan, version.context));
  const reasons = rationaleBlocks(version);
  const rationale = reasons.length > 0 && section("Rationale", reasons);
  if (version.plan.model.regression) {
    return section(
      "Priors",
      section("Parameters", priorsTable(version, prior)),
      borrows(version) &&
        section("What the history implies", implicationBlocks(version, prior), cautions(prior)),
      rationale,
    );
  }
  return section(
    "Priors",
    section("Parameters", priorsTable(version, prior), fittedMixture(prior)),
    section(
      "What the prior implies",
      implicationBlocks(version, prior),
      cautions(prior),
      curvesFigure(parameterChart(view), (title) => `${title}, before any current data`),
      survivalBlocks(version, prior),
      studies &&
        figure({
          caption: studies.title,
          note: studies.description,
          chart: { kind: "metaAnalysis", ...studies },
        }),
      curvesFigure(heterogeneityChart(view)),
      curvesFigure(discountChart(view), () => "Prior for the discount"),
      curvesFigure(precisionChart(view), () => "Prior for the precision"),
      curvesFigure(predictiveChart(view)),
    ),
    rationale,
  );
}
