import { analysesOf, type ScenarioRow, scenarioTable } from "@priorwork/domain/scenarios";
import { axisLabel, capitalize, claimInWords, formatStatedPercent } from "@priorwork/domain/wording";
import { bullets, figure, paragraph, type Row, section, table } from "../../model";
import { scenarioDefinitions } from "../shared/scenarios";
import { columns, displayOf, figures, labelName } from "../shared/words";
import type { Analysed } from "../snapshot";
import { captioned, conclusionOf, verdictOf } from "./headline";

function tabulate({ version, run }: Analysed) {
  const { model } = version.plan;
  const display = displayOf(version);
  const own = scenarioTable(version.plan, run.summary, display);
  const labelOf = ({ id }: ScenarioRow) => labelName(run.labels.scenarioLabels[id] ?? run.labels.label);
  return {
    ...own,
    display,
    rule: own.rows.some(({ met }) => met !== undefined) ? (model.success ?? []) : [],
    heading: `${capitalize(own.statistic)} (${formatStatedPercent(model.level)} interval)`,
    /** Each scenario's cells, under its own label. */
    underLabels: (cells: (row: ScenarioRow) => string[]) =>
      [...new Set(own.rows.map(labelOf))].flatMap((group): Row[] => [
        { group },
        ...own.rows.filter((row) => labelOf(row) === group).map(cells),
      ]),
  };
}

/** Every analysis of a version, and why any has no result. */
export function scenarioResults(analysed: Analysed) {
  const { scale, rows, rule, display, heading, underLabels } = tabulate(analysed);
  const claims = rule.map((criterion) => `P(${claimInWords(criterion, display)})`);
  const isJudged = rule.length > 0;
  const marked = rows.some(({ changesDecision }) => changesDecision)
    ? " * The decision differs from the primary analysis's."
    : "";
  return [
    table({
      caption: captioned(analysed, "Result of every scenario"),
      columns: [...columns("Scenario"), ...figures(heading, ...claims), ...(isJudged ? columns("Rule") : [])],
      rows: underLabels((row) => [
        row.name,
        row.plot ? `${row.estimate} (${row.interval})` : "No result",
        ...claims.map((_, index) => row.probabilities[index] ?? "–"),
        ...(isJudged ? [verdictOf(row.met) + (row.changesDecision ? "*" : "")] : []),
      ]),
      note: `Estimates are of the ${scale.name}${scale.unit && `, in ${scale.unit}`}.${marked}`,
    }),
    bullets(rows.map(({ name, reason }) => reason !== undefined && `“${name}” has no result. ${reason}`)),
  ];
}

function forest(analysed: Analysed) {
  const { quantity, scale, rows, rule, display, heading } = tabulate(analysed);
  if (rows.filter(({ plot }) => plot).length < 2) return undefined;
  const log = quantity === "effect" && display.contrast !== "difference";
  return figure({
    caption: captioned(analysed, `${capitalize(scale.name)} in each scenario`),
    chart: {
      kind: "scenarios",
      rows,
      heading,
      thresholds: [...new Set(rule.map(({ above, below }) => (above ?? below ?? 0) * scale.factor))],
      axis: { label: axisLabel(log ? { ...scale, unit: "log scale" } : scale), log },
    },
    note:
      rule.length > 0
        ? "The dashed line is the rule's threshold. A hollow point does not meet the rule."
        : undefined,
  });
}

export const scenariosSection = (analysed: Analysed, inForce: number | null) =>
  section(
    "Scenarios",
    paragraph(conclusionOf(analysed, inForce)),
    scenarioResults(analysed),
    forest(analysed),
    table({
      caption: captioned(analysed, "Borrowing and conflict in every scenario"),
      columns: columns("Scenario", "Borrowed", "Conflict"),
      rows: tabulate(analysed).underLabels(({ name, borrowed, conflict }) => [name, borrowed, conflict]),
      note:
        "ESS is effective sample size. Conflict is the smaller tail of the prior predictive distribution at the observed outcome" +
        (analysesOf(analysed.version.plan).some(({ model }) => model.regression)
          ? "; with covariates, it is the test that the current and historical baselines are equal."
          : "."),
    }),
    scenarioDefinitions(
      analysed.version,
      captioned(analysed, "What each scenario changes"),
      analysed.run.labels,
    ),
  );
