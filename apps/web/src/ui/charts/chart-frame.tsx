"use client";

import { type LegendEntry, type SeriesName, strokeOf } from "@priorwork/report/charts";
import { formatFigure } from "@priorwork/stats/schema";
import { Table2 } from "lucide-react";
import { type ReactNode, use, useId, useRef, useState } from "react";
import { Button } from "../button";
import { WithHelp } from "../help";
import { Table } from "../table";
import styles from "./charts.module.css";
import { DownloadMenu } from "./download-menu";
import { Footnote } from "./footnote";
import { standalone, toPng } from "./standalone";
import { type Cell, type ChartTable, tableFormats } from "./table-files";

export type { ChartTable };

type ChartFrameProps = {
  title: string;
  /** Goes into the downloads too, so it is the place to say that data are hypothetical. */
  description?: string;
  legend?: LegendEntry[];
  /** The chart's figures, for the table view and its files. Called only when one is asked for. */
  table: () => ChartTable;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** Its SVGs are downloaded, with any text that is marked `data-export="text"`. */
  children: ReactNode;
};

export function Swatch({ series }: { series: SeriesName }) {
  return (
    <svg width="22" height="8" aria-hidden className={styles.swatch}>
      <line x2="22" y1="4" y2="4" {...strokeOf(series)} />
    </svg>
  );
}

const formatCell = (cell: Cell) =>
  typeof cell === "string" || Number.isInteger(cell) ? String(cell) : formatFigure(cell, 4);

function TableView({ title, table: { columns, rows } }: { title: string; table: ChartTable }) {
  const numeric = (index: number) => typeof rows[0]?.[index] !== "string" || undefined;
  return (
    <Table label={title}>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={column} scope="col" data-numeric={numeric(index)}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, rowIndex) => (
          <tr key={rowIndex}>
            {row.map((cell, index) => (
              <td key={columns[index]} data-numeric={numeric(index)}>
                {formatCell(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Gives a chart its title, legend, table view and downloads. */
export function ChartFrame({ title, description, legend = [], table, actions, children }: ChartFrameProps) {
  const id = useId();
  const frame = useRef<HTMLElement>(null);
  const [asTable, setAsTable] = useState(false);

  const footnote = use(Footnote);
  const caption = { title, description: `${description ?? ""} ${footnote}` };

  const picture = () => standalone(frame.current!, footnote);
  const images = [
    {
      extension: "svg",
      label: "SVG image",
      content: () => new Blob([picture().svg], { type: "image/svg+xml" }),
    },
    { extension: "png", label: "PNG image", content: () => toPng(picture()) },
  ];

  return (
    <figure ref={frame} className={styles.frame} aria-labelledby={id}>
      <div className={styles.heading}>
        <WithHelp on={title}>
          <h2 id={id} data-export="text">
            {title}
          </h2>
        </WithHelp>
        {actions}
        <Button
          variant="ghost"
          size="sm"
          aria-label={`Table of ${title}`}
          title="Show as a table"
          aria-pressed={asTable}
          onClick={() => setAsTable(!asTable)}
        >
          <Table2 aria-hidden />
        </Button>
        <DownloadMenu title={title} formats={[...images, ...tableFormats(table, caption)]} />
      </div>
      {description && (
        <p className={styles.description} data-export="text">
          {description}
        </p>
      )}
      <div className={styles.body}>
        <div data-export="plot" inert={asTable}>
          {children}
        </div>
        <ul className={styles.legend} inert={asTable}>
          {legend.map(({ series, label }) => (
            <li key={label} data-export="text">
              <Swatch series={series} />
              {label}
            </li>
          ))}
        </ul>
        {asTable && (
          <div className={styles.table}>
            <TableView title={title} table={table()} />
          </div>
        )}
      </div>
    </figure>
  );
}
