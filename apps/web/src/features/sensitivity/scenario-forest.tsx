import type { Label } from "@priorwork/domain/labels";
import { type ScenarioRow, scenarioTable } from "@priorwork/domain/scenarios";
import {
  axisLabel,
  capitalize,
  claimInWords,
  formatStated,
  formatStatedPercent,
  inPercent,
  type Scale,
} from "@priorwork/domain/wording";
import { forestOf } from "@priorwork/report/charts";
import type { Criterion } from "@priorwork/stats/schema";
import type { ReactNode } from "react";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { Table } from "@/ui/table";
import { LabelBadge } from "../labels/label-badge";
import { groupByLabel } from "../labels/of-analysis";
import { LABEL_COLUMNS, labelCells } from "../labels/wording";
import { ForestAxis } from "./forest-marks";
import { ScenarioLine, verdictOf } from "./scenario-line";
import styles from "./scenarios.module.css";
import type { Figures, Subject } from "./subject";

type ScenarioForestProps = {
  subject: Subject;
  summary: Figures["summary"];
  detailsOf: (row: ScenarioRow) => ReactNode;
  actions?: ReactNode;
};

const Heading = ({
  children,
  notes = [],
  ...cell
}: {
  children: string;
  notes?: string[];
  className?: string;
  "data-numeric"?: true;
}) => (
  <th scope="col" {...cell}>
    <span data-export="text">{children}</span>{" "}
    {notes.map((note, index) => (
      <small key={index} data-export="text">
        {note}
      </small>
    ))}
  </th>
);

/** "above 12; needs 95%". */
const criterionInBrief = ({ above, below, probability }: Criterion, { factor }: Scale) =>
  `${above === undefined ? "below" : "above"} ${formatStated(above ?? below ?? 0, factor)}; needs\u00a0${formatStatedPercent(probability)}`;

/** Every scenario beside the primary analysis: a forest plot and a table in one. */
export function ScenarioForest({ subject, summary, detailsOf, actions }: ScenarioForestProps) {
  const { plan, context, caption, labels, unready = [] } = subject;
  const display = inPercent(context.measure);
  const { quantity, scale: own, statistic, rows: computed } = scenarioTable(plan, summary, display);
  const scale = quantity === "prior" ? { ...own, name: `prior for the ${own.name}` } : own;
  const rows = [...computed, ...unready];
  const groups: { label?: Label; members: ScenarioRow[] }[] = labels
    ? groupByLabel(rows, labels)
    : [{ members: rows }];
  const rule = computed.some(({ met }) => met !== undefined) ? (plan.model.success ?? []) : [];
  const claims = rule.map((criterion) => `P(${claimInWords(criterion, display)})`);
  const log = quantity === "effect" && display.contrast !== "difference";
  const thresholds = [...new Set(rule.map(({ above, below }) => (above ?? below ?? 0) * scale.factor))];
  const forest = forestOf(rows, thresholds, {
    label: axisLabel(log ? { ...scale, unit: "log scale" } : scale),
    log,
  });
  const level = formatStatedPercent(plan.model.level);
  const columns = rule.length > 0 ? 6 : 4;

  const table = () => ({
    columns: [
      "Scenario",
      `${axisLabel(scale)}: ${statistic}`,
      `Lower ${level} limit`,
      `Upper ${level} limit`,
      ...claims.map((claim, index) => (claims.length > 1 ? `${index + 1}: ${claim}` : claim)),
      "Rule",
      "Changes the decision",
      "Borrowed",
      "Conflict",
      "Why there is no result",
      ...(labels ? LABEL_COLUMNS : []),
    ],
    rows: groups.flatMap(({ label, members }) =>
      members.map((row) => [
        row.name,
        row.plot?.centre ?? null,
        row.plot?.lower ?? null,
        row.plot?.upper ?? null,
        ...claims.map((_, index) => row.probabilities[index] ?? "–"),
        verdictOf(row),
        row.met === undefined ? "–" : row.changesDecision ? "Yes" : "No",
        row.borrowed,
        row.conflict,
        row.reason ?? "",
        ...(label ? labelCells(label) : []),
      ]),
    ),
  });
  const key =
    rule.length > 0 ? " The dashed line is the rule's threshold; a hollow point does not meet the rule." : "";

  return (
    <ChartFrame title="Scenarios" description={caption + key} table={table} actions={actions}>
      <div className={styles.forest}>
        <Table label="Scenario results">
          <thead>
            <tr>
              <Heading className={styles.nameColumn}>Scenario</Heading>
              <Heading className={styles.plotColumn} notes={[scale.unit]}>
                {capitalize(scale.name)}
              </Heading>
              <Heading className={styles.estimateColumn} notes={[`${level} interval`]} data-numeric>
                {capitalize(statistic)}
              </Heading>
              {rule.length > 0 && (
                <>
                  <Heading
                    className={styles.chanceColumn}
                    notes={rule.map((criterion) => criterionInBrief(criterion, scale))}
                    data-numeric
                  >
                    Probability
                  </Heading>
                  <Heading className={styles.ruleColumn}>Rule</Heading>
                </>
              )}
              <Heading className={styles.borrowedColumn}>Borrowed</Heading>
              <Heading className={styles.conflictColumn}>Conflict</Heading>
            </tr>
          </thead>
          {groups.map(({ label, members }) => (
            <tbody key={label?.reason ?? ""}>
              {label && (
                <tr className={styles.group}>
                  <th scope="rowgroup" colSpan={columns + 1}>
                    <LabelBadge label={label} explained />
                  </th>
                </tr>
              )}
              {members.map((row) => (
                <ScenarioLine key={row.id} {...{ row, forest, columns }} details={() => detailsOf(row)} />
              ))}
            </tbody>
          ))}
          {forest && (
            <tfoot aria-hidden>
              <tr>
                <td>&nbsp;</td>
                <td className={styles.plot}>
                  <ForestAxis {...forest} />
                </td>
              </tr>
            </tfoot>
          )}
        </Table>
      </div>
    </ChartFrame>
  );
}
