import { PRIMARY_ID, type ScenarioRow } from "@priorwork/domain/scenarios";
import { capitalize } from "@priorwork/domain/wording";
import type { Forest } from "@priorwork/report/charts";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Interval } from "./forest-marks";
import styles from "./scenarios.module.css";

type ScenarioLineProps = {
  row: ScenarioRow;
  forest?: Forest;
  /** How many columns follow the name. */
  columns: number;
  details: () => ReactNode;
};

export const verdictOf = ({ met }: ScenarioRow) => (met === undefined ? "–" : met ? "Met" : "Not met");

/** Two lines: a discount, which is a setting, gives way to what the data made of it. The opened row has it all. */
function gistOfBorrowed({ borrowed }: ScenarioRow): string[] {
  const parts = borrowed.split("; ");
  return parts.length > 2 ? parts.filter((part) => !part.startsWith("Discount")) : parts;
}

function Figures({ row, forest }: { row: ScenarioRow; forest: Forest }) {
  return (
    <>
      <td className={styles.plot}>
        <Interval forest={forest} row={row} />
      </td>
      <td data-numeric>
        <span data-export="text">{row.estimate}</span> <small data-export="text">{row.interval}</small>
      </td>
      {row.probabilities.length > 0 && (
        <>
          <td data-numeric className={styles.decisive}>
            {row.probabilities.map((probability, index) => (
              <div key={index} data-export="text">
                {probability}
              </div>
            ))}
          </td>
          <td className={styles.decisive} data-met={row.met}>
            <span data-export="text">{verdictOf(row)}</span>{" "}
            {row.changesDecision && <small data-export="text">Changes the decision</small>}
          </td>
        </>
      )}
      <td className={styles.aside}>
        {gistOfBorrowed(row).map((part) => (
          <div key={part} data-export="text">
            {capitalize(part)}
          </div>
        ))}
      </td>
      <td className={styles.aside} data-conflict={row.inConflict}>
        <span data-export="text">{row.conflict}</span>{" "}
        {row.inConflict && <small data-export="text">In conflict</small>}
      </td>
    </>
  );
}

/** A scenario's figures or the reason why it has none, opening to what it changes. */
export function ScenarioLine({ row, forest, columns, details }: ScenarioLineProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <tr data-changes={row.changesDecision} data-primary={row.id === PRIMARY_ID}>
        <th scope="row">
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            <ChevronRight aria-hidden />
            <span data-export="text">{row.name}</span>
          </button>
          {row.inConflict && (
            <small className={styles.narrowConflict} data-export="text">
              In conflict
            </small>
          )}
        </th>
        {forest && row.status === "done" ? (
          <Figures row={row} forest={forest} />
        ) : (
          <td colSpan={columns} className={styles.reason} data-status={row.status} data-export="text">
            {row.status === "failed" && "No result. "}
            {row.reason ?? "Its prior is flat, so there is nothing to draw."}
          </td>
        )}
      </tr>
      {open && (
        <tr className={styles.opened}>
          <td colSpan={columns + 1}>{details()}</td>
        </tr>
      )}
    </>
  );
}
