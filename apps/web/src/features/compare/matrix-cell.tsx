import type { Mark, MatrixCell, MatrixColumn } from "@priorwork/domain/compare";
import type { Label } from "@priorwork/domain/labels";
import { formatFigure } from "@priorwork/stats/schema";
import { LabelBadge } from "../labels/label-badge";
import type { CellView } from "./address";
import styles from "./matrix.module.css";
import {
  centreText,
  decisionText,
  intervalText,
  probabilitiesText,
  readingText,
  sampleSizeText,
} from "./wording";

const SIGNS: Record<Mark, string> = { added: "+", removed: "−", changed: "" };

export function MarkSign({ mark }: { mark: Mark }) {
  return (
    <span className={styles.mark} data-mark={mark} role="img" aria-label={`Scenario ${mark}`}>
      {SIGNS[mark]}
    </span>
  );
}

export function DecisionSign({ met, flips }: { met: boolean; flips?: boolean }) {
  return (
    <span className={styles.decision} role="img" aria-label={decisionText(met) + (flips ? ", flipped" : "")}>
      {met ? "✓" : "×"}
    </span>
  );
}

type CellProps = {
  cell: MatrixCell;
  column: MatrixColumn;
  show: CellView;
  /** Where it is not the column's. */
  label?: Label;
};

export function Cell({ cell: { planned, mark, reading, reason, flips }, column, show, label }: CellProps) {
  const sign = mark && <MarkSign mark={mark} />;
  if (!reading) {
    const word = reason ? "No result" : planned ? "Not run" : mark && "Removed";
    return (
      <td title={reason} data-empty>
        {sign}
        {word && (show === "all" || reason) ? (
          word
        ) : (
          <span role="img" aria-label={word ?? "Not in this version"}>
            {planned ? "…" : "·"}
          </span>
        )}
      </td>
    );
  }
  const { met, sampleSize } = reading;
  const decision = met !== undefined && <DecisionSign met={met} flips={flips} />;
  const probability = probabilitiesText(reading, column);
  const second =
    probability.replaceAll("%", "") || (sampleSize === undefined ? "" : formatFigure(sampleSize));
  const title =
    readingText(reading, column) + (flips ? `. The decision flips from ${column.baseline?.name}.` : "");
  return (
    <td data-numeric data-met={met} data-flips={flips} title={title}>
      {sign}
      {show === "all" ? (
        <>
          <span className={styles.line}>
            <span>{centreText(reading)}</span>{" "}
            <span>
              {probability || sampleSizeText(reading)} {decision}
            </span>
          </span>
          <span className={styles.line}>
            <small>{intervalText(reading)}</small> {flips && <b aria-hidden>Flips</b>}
          </span>
        </>
      ) : (
        <>
          {(show === "probability" && second) || centreText(reading)} {decision}
        </>
      )}
      {label && (
        <div>
          <LabelBadge label={label} brief />
        </div>
      )}
    </td>
  );
}
