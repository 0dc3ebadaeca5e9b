import { scaleLinear, scaleLog } from "d3-scale";
import type { ReactNode } from "react";
import { formatTick, LABEL_STYLE, ticksFor } from "./axis";

export type PlotRow = {
  name: string;
  /** A `detail` belongs to the row above it. */
  kind?: "heading" | "detail" | "muted";
  cells?: string[];
  /** The figure that the mark shows, in words. */
  value?: string;
  mark?: (x: (value: number) => number) => ReactNode;
};

export type Rows = {
  title: string;
  headings: { name: string; cells: string[]; value: string };
  rows: PlotRow[];
  axisLabel: string;
  extent: [number, number];
  log?: boolean;
  /** A range to shade, with a line at its middle. */
  band?: [number, number];
};

export const ROW = 25;
const [HEAD, DETAIL, FOOT, GUTTER, LETTER] = [30, 19, 44, 20, 6.7];

/** Names in a series tend to differ at the end, so the middle gives way. */
export function elide(name: string, most: number): string {
  if (name.length <= most) return name;
  const lastWords = name.slice(-11).replace(/^\S*\s/, " ");
  return `${name.slice(0, most - lastWords.length - 1).trimEnd()}…${lastWords}`;
}

const heightOf = (rows: PlotRow[]) =>
  rows.reduce((sum, { kind }) => sum + (kind === "detail" ? DETAIL : ROW), HEAD);

export const rowsHeight = (rows: PlotRow[]) => heightOf(rows) + FOOT;

export function RowDrawing({
  title,
  headings,
  rows,
  axisLabel,
  extent,
  log,
  band,
  width,
}: Rows & { width: number }) {
  const widthOf = (text: (row: Omit<PlotRow, "kind">) => string | undefined) =>
    LETTER * Math.max(...[headings, ...rows].map((row) => text(row)?.length ?? 0));
  const names = Math.min(widthOf(({ name }) => name) + GUTTER / 2, 0.28 * width);
  const cellWidths = headings.cells.map((_, index) => GUTTER + widthOf(({ cells }) => cells?.[index]));
  const edges = cellWidths.map((_, index) => cellWidths.slice(0, index + 1).reduce((a, b) => a + b, names));
  const start = (edges.at(-1) ?? names) + 1.5 * GUTTER;
  const end = Math.max(start + 140, width - widthOf(({ value }) => value) - GUTTER);
  const right = end + GUTTER + widthOf(({ value }) => value);
  const x = log ? scaleLog(extent, [start, end]).clamp(true) : scaleLinear(extent, [start, end]).nice();
  const floor = heightOf(rows) + 4;
  const figures = ({ cells = [], value }: PlotRow) => (
    <g textAnchor="end">
      {cells.map((cell, index) => (
        <text key={index} x={edges[index]}>
          {cell}
        </text>
      ))}
      <text x={right}>{value}</text>
    </g>
  );
  return (
    <svg
      width={right}
      height={rowsHeight(rows)}
      role="img"
      aria-label={title}
      display="block"
      {...LABEL_STYLE}
      fontSize={12}
    >
      <g transform="translate(0 18)" fontWeight={500}>
        <text>{headings.name}</text>
        {figures(headings)}
        <line x2={right} y1={8} y2={8} stroke="var(--border)" />
      </g>
      {band && (
        <rect
          x={x(band[0])}
          width={x(band[1]) - x(band[0])}
          y={HEAD - 3}
          height={floor - HEAD + 3}
          fill="var(--chart-grid)"
        />
      )}
      {ticksFor([x.invert(start), x.invert(end)], Math.max(3, Math.floor((end - start) / 100)), log).map(
        (tick) => (
          <g key={tick} textAnchor="middle">
            <line
              x1={x(tick)}
              x2={x(tick)}
              y1={HEAD - 4}
              y2={floor}
              stroke={band && tick === 0 ? "var(--chart-axis)" : "var(--chart-grid)"}
            />
            <text x={x(tick)} y={floor + 16}>
              {formatTick(tick)}
            </text>
          </g>
        ),
      )}
      <path d={`M${start} ${floor}H${end}`} stroke="var(--chart-axis)" />
      <text x={(start + end) / 2} y={floor + 34} textAnchor="middle">
        {axisLabel}
      </text>
      {rows.map((row, index) => (
        <g
          key={index}
          transform={`translate(0 ${heightOf(rows.slice(0, index + 1)) - ROW / 2})`}
          dominantBaseline="central"
          fill={row.kind === "detail" || row.kind === "muted" ? "var(--text-faint)" : "var(--text)"}
          fontWeight={row.kind === "heading" ? 600 : undefined}
        >
          <title>{row.name}</title>
          <text x={row.kind === "detail" ? GUTTER / 2 : 0} style={{ fontVariantNumeric: "normal" }}>
            {elide(row.name, Math.round(names / LETTER))}
          </text>
          {figures(row)}
          {row.mark?.(x)}
        </g>
      ))}
    </svg>
  );
}
