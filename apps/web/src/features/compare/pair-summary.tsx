import { columnName, type MatrixColumn, type Reading } from "@priorwork/domain/compare";
import { PRIMARY_ID } from "@priorwork/domain/scenarios";
import { axisLabel, formatStatedPercent } from "@priorwork/domain/wording";
import { formatFigure } from "@priorwork/stats/schema";
import { Link } from "@/ui/link";
import { Badge } from "@/ui/status";
import { Table } from "@/ui/table";
import { versionPath } from "../analysis/version-list";
import { LabelBadge } from "../labels/label-badge";
import type { TargetPlace } from "../shell/paths";
import styles from "./compare.module.css";
import type { ColumnLabels, Explanation } from "./types";
import {
  centreText,
  claimsText,
  decisionText,
  estimateName,
  intervalText,
  labelAt,
  probabilitiesText,
} from "./wording";

function Figures({ reading, end }: { reading: Reading; end: Pick<MatrixColumn, "success"> }) {
  const { met, sampleSize } = reading;
  return (
    <>
      <td data-numeric>
        <strong>{centreText(reading)}</strong> <span className={styles.faint}>{intervalText(reading)}</span>
      </td>
      <td data-numeric>
        {sampleSize !== undefined && formatFigure(sampleSize)}
        {met !== undefined && (
          <>
            <strong>{probabilitiesText(reading, end)}</strong>{" "}
            <Badge tone={met ? "success" : "neutral"}>{decisionText(met)}</Badge>
          </>
        )}
      </td>
    </>
  );
}

function decisionInWords({ from, to, gauge }: Explanation): { text: string; flips: boolean } | undefined {
  const [was, now] = [from.reading.met, to.reading.met];
  if (gauge.quantity === "prior") return { text: "Priors only: no current outcome enters.", flips: false };
  if (was === undefined || now === undefined) return undefined;
  if (was === now)
    return {
      text: `The decision holds: the rule is ${now ? "met in both" : "met in neither"}.`,
      flips: false,
    };
  return { text: `The decision flips: the rule is ${now ? "now met" : "no longer met"}.`, flips: true };
}

type PairSummaryProps = { place: TargetPlace; explanation: Explanation; labels: ColumnLabels };

/** The answer in two sentences, over the two results and those without borrowing. */
export function PairSummary({ place, explanation, labels }: PairSummaryProps) {
  const { from, to, gauge, measure, verdict, scenario, scenarios } = explanation;
  const name = scenarios.find(({ id }) => id === scenario)?.name;
  const decision = decisionInWords(explanation);
  const [earlierRule, laterRule] = [claimsText(from, measure), claimsText(to, measure)];
  const level = from.level === to.level ? `${formatStatedPercent(to.level)} interval` : "interval";
  const second =
    gauge.quantity === "prior"
      ? `Effective sample size, by ${gauge.sizeBy}`
      : earlierRule === laterRule
        ? laterRule
        : "Its success rule";
  const headings = (
    <>
      <th scope="col" data-numeric>
        {axisLabel(gauge.scale)}
        <small>
          {estimateName(gauge)}, {level}
        </small>
      </th>
      <th scope="col" data-numeric>
        {second || "No success rule"}
      </th>
    </>
  );
  return (
    <section aria-label="What moved the result" className={styles.summary}>
      <p className={styles.verdict}>
        {scenario !== PRIMARY_ID && `Scenario “${name}”. `}
        {decision && <strong data-flips={decision.flips || undefined}>{decision.text}</strong>} {verdict}{" "}
        {explanation.caveat}
      </p>
      <Table label="The two results beside no borrowing">
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              <span className="visually-hidden">Result</span>
            </th>
            <th scope="colgroup" colSpan={2}>
              {name}
            </th>
            <th scope="colgroup" colSpan={2}>
              No borrowing
            </th>
          </tr>
          <tr>
            {headings}
            {headings}
          </tr>
        </thead>
        <tbody>
          {[from, to].map((end) => (
            <tr key={end.key}>
              <th scope="row">
                <Link href={versionPath(place, end.version, end.runId)}>{columnName(end)}</Link>{" "}
                <LabelBadge label={labelAt(labels, end)} />
                {labelAt(labels, end, scenario).kind !== labelAt(labels, end).kind && (
                  <small>
                    This analysis: <LabelBadge label={labelAt(labels, end, scenario)} />
                  </small>
                )}
                {earlierRule !== laterRule && <small>{claimsText(end, measure) || "No success rule"}</small>}
                {from.level !== to.level && <small>{formatStatedPercent(end.level)} interval</small>}
              </th>
              <Figures reading={end.reading} end={end} />
              {end.noBorrowing.reading ? (
                <Figures reading={end.noBorrowing.reading} end={end} />
              ) : (
                <td colSpan={2} className={styles.faint}>
                  {end.noBorrowing.reason}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
    </section>
  );
}
