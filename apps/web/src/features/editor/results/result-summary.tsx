import {
  axisLabel,
  biasAllowanceInWords,
  claimInWords,
  type Display,
  formatInterval,
  formatStatedPercent,
  type Lead,
  leadingQuantities,
  priorInWords,
  priorRangeInWords,
  reasonFor,
  summaryFormat,
} from "@priorwork/domain/wording";
import { formatProbability, type Inference, type Result } from "@priorwork/stats/schema";
import { Swatch } from "@/ui/charts/chart-frame";
import { Badge } from "@/ui/status";
import { Table } from "@/ui/table";
import styles from "./results.module.css";

function Figures({ inference, leads }: { inference: Inference; leads: Lead[] }) {
  const { decision } = inference;
  return (
    <>
      {leads.map(({ key, scale, statistic }) => {
        const summary = inference[key];
        return (
          <td key={key} data-numeric>
            <span>{summary && summaryFormat(summary, scale.factor)(summary[statistic])}</span>
            <small>{summary && formatInterval(summary, scale.factor)}</small>
          </td>
        );
      })}
      {decision?.criteria.map(({ posterior, probability }, index) => (
        <td key={index} data-numeric>
          <span>{formatProbability(posterior, probability)}</span>
          <small>
            {index === decision.criteria.length - 1 ? (
              <Badge tone={decision.met ? "success" : "neutral"}>
                {decision.met ? "Rule met" : "Rule not met"}
              </Badge>
            ) : (
              <>&nbsp;</>
            )}
          </small>
        </td>
      ))}
    </>
  );
}

type SummaryProps = { result: Result; display: Display };

/** A result beside the one without borrowing, or for a single-arm trial beside the bias that would change it. */
export function ResultSummary({ result, display }: SummaryProps) {
  const { noBorrowing, decision, model } = result;
  const leads = leadingQuantities(result, display);
  const hasData = noBorrowing !== undefined || result.treatment !== undefined;
  if (!hasData) return <p className={styles.priorOnly}>{priorRangeInWords(result, display)}</p>;

  const { borrowing } = model;
  const isItsOwnReference =
    borrowing.method === "none" &&
    !borrowing.robust &&
    (result.regression !== undefined ||
      (noBorrowing !== undefined && priorInWords(borrowing.initial) === priorInWords(noBorrowing.prior)));
  const level = formatStatedPercent(model.level);
  const criteria = decision?.criteria ?? [];
  return (
    <div className={styles.summary}>
      <Table label="Result beside no borrowing">
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">Analysis</span>
            </th>
            {leads.map(({ key, scale, statistic }) => (
              <th key={key} scope="col" data-numeric title={reasonFor(result, `${key}.mean`)}>
                {axisLabel(scale)}
                <small>
                  {statistic}, {level} interval
                </small>
              </th>
            ))}
            {criteria.map((criterion, index) => (
              <th key={index} scope="col" data-numeric>
                P({claimInWords(criterion, display).replace(/ ([<>]) /, " $1\u00a0")})
                <small>must exceed {formatStatedPercent(criterion.probability)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">
              <Swatch series="posterior" />
              {borrowing.method !== "none"
                ? "With borrowing"
                : isItsOwnReference
                  ? "No borrowing"
                  : "This analysis"}
            </th>
            <Figures inference={result} leads={leads} />
          </tr>
          {!isItsOwnReference && (
            <tr>
              <th scope="row">
                {noBorrowing && <Swatch series="noBorrowing" />}
                {noBorrowing ? "No borrowing" : "Single arm"}
              </th>
              {noBorrowing ? (
                <Figures inference={noBorrowing} leads={leads} />
              ) : (
                <td colSpan={leads.length + criteria.length}>
                  {biasAllowanceInWords(result, display) ??
                    "The control is wholly historical. Add a success rule to see how much bias would change the conclusion."}
                </td>
              )}
            </tr>
          )}
        </tbody>
      </Table>
    </div>
  );
}
