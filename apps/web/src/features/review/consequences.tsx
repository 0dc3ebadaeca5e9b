import type { Briefing, Consequence } from "@priorwork/domain/briefing";
import { Muted } from "@/ui/layout";
import { Table } from "@/ui/table";
import styles from "./review.module.css";

/** The versions' names. Without `was`, one version stands alone. */
export type Sides = { was?: string; now: string };

type FiguresProps = {
  label: string;
  first: string;
  sides: Sides;
  rows: (Consequence & { alone?: string })[];
};

export function Figures({ label, first, sides, rows }: FiguresProps) {
  const hasAlone = rows.some(({ alone }) => alone !== undefined);
  const headings = [sides.was, sides.now, hasAlone && "No borrowing"].filter(
    (name) => typeof name === "string",
  );
  return (
    <div className={styles.figures}>
      <Table label={label}>
        <thead>
          <tr>
            <th scope="col">{first}</th>
            {headings.map((name) => (
              <th key={name} scope="col" data-numeric>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ term, meaning, was, now, alone }) => (
            <tr key={term}>
              <th scope="row">
                {term} <small>{meaning}</small>
              </th>
              {sides.was && (
                <td data-numeric data-earlier>
                  {was}
                </td>
              )}
              <td data-numeric data-moved={was !== undefined && was !== now}>
                {now}
              </td>
              {hasAlone && (
                <td data-numeric data-earlier>
                  {alone}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

/** How hard the history pulls, on outcomes that have not happened. */
export function WhatIfs({
  briefing: { whatIfs, estimated: name },
  sides,
}: {
  briefing: Briefing;
  sides: Sides;
}) {
  if (whatIfs.length === 0) return null;
  return (
    <div className={styles.part}>
      <h3>If this trial disagrees with the history</h3>
      <Figures
        label={`Estimated ${name}, on hypothetical outcomes`}
        first="Hypothetical outcome"
        sides={sides}
        rows={whatIfs}
      />
      <Muted>
        The {name} that the analysis would estimate. The further it lies from the figure without borrowing,
        the harder the history pulls.
      </Muted>
    </div>
  );
}
