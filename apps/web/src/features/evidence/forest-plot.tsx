"use client";

import { formatEstimate, formatStatedPercent } from "@priorwork/domain/wording";
import { scaleLinear } from "d3-scale";
import { formatTick, LABEL_STYLE, ticksFor } from "@/ui/charts/axis";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { useSize } from "@/ui/charts/use-size";

export type ForestRow = {
  name: string;
  figures: string;
  usable: boolean;
  estimate: number;
  lower: number;
  upper: number;
};
type ForestProps = { rows: ForestRow[]; axisLabel: string; level: number };

const TITLE = "Forest plot of the sources";
const [HEAD, ROW, FOOT, GUTTER, LETTER, NARROWEST] = [30, 25, 44, 24, 6.7, 620];

const inWords = ({ estimate, lower, upper }: ForestRow) =>
  formatEstimate({ mean: estimate, median: null, sd: null, lower, upper }, "mean");

/** Names in a series tend to differ at the end, so the middle gives way. */
const elide = (name: string, most: number) =>
  name.length > most ? `${name.slice(0, most - 9)}…${name.slice(-8)}` : name;

/** From the lowest bound to the highest, with room around a lone exact estimate. */
function extent(rows: ForestRow[]): [number, number] {
  const [low, high] = [
    Math.min(...rows.map(({ lower }) => lower)),
    Math.max(...rows.map(({ upper }) => upper)),
  ];
  const room = low < high ? 0 : Math.abs(low) / 2 || 1;
  return [low - room, high + room];
}

function Forest({ rows, axisLabel, level, width }: ForestProps & { width: number }) {
  const widthOf = (least: number, text: (row: ForestRow) => string) =>
    LETTER * Math.max(least, ...rows.map((row) => text(row).length));
  const names = Math.min(
    widthOf(12, ({ name }) => name),
    0.28 * width,
  );
  const figuresEnd = names + GUTTER + widthOf(7, ({ figures }) => figures);
  const [start, end] = [figuresEnd + 1.5 * GUTTER, width - widthOf(22, inWords) - GUTTER];
  const x = scaleLinear(extent(rows), [start, end]).nice();
  const floor = HEAD + ROW * rows.length + 4;
  return (
    <svg
      width={width}
      height={floor + FOOT - 4}
      role="img"
      aria-label={TITLE}
      display="block"
      {...LABEL_STYLE}
      fontSize={12}
    >
      <g transform="translate(0 18)" fontWeight={500}>
        <text>Source</text>
        <text x={figuresEnd} textAnchor="end">
          Figures
        </text>
        <text x={width} textAnchor="end">
          Estimate ({formatStatedPercent(level)} interval)
        </text>
        <line x2={width} y1={8} y2={8} stroke="var(--border)" />
      </g>
      {ticksFor([x.invert(start), x.invert(end)], Math.max(2, Math.floor((end - start) / 120))).map(
        (tick) => (
          <g key={tick} textAnchor="middle">
            <line x1={x(tick)} x2={x(tick)} y1={HEAD - 4} y2={floor} stroke="var(--chart-grid)" />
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
      {rows.map((row, index) => {
        const colour = row.usable ? "var(--chart-history)" : "var(--chart-axis)";
        return (
          <g
            key={row.name}
            transform={`translate(0 ${HEAD + ROW * (index + 0.5)})`}
            dominantBaseline="central"
            fill={row.usable ? "var(--text)" : "var(--text-faint)"}
          >
            <title>{row.name}</title>
            <text>{elide(row.name, Math.round(names / LETTER))}</text>
            <text x={figuresEnd} textAnchor="end">
              {row.figures}
            </text>
            <line x1={x(row.lower)} x2={x(row.upper)} stroke={colour} strokeWidth={1.5} />
            <rect
              x={x(row.estimate) - 3.5}
              y={-3.5}
              width={7}
              height={7}
              stroke={colour}
              strokeWidth={1.5}
              fill={row.usable ? colour : "var(--surface)"}
            />
            <text x={width} textAnchor="end">
              {inWords(row)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export function ForestPlot(props: ForestProps) {
  const { rows, axisLabel, level } = props;
  const [ref, size] = useSize();
  const percent = formatStatedPercent(level);
  const hollow = rows.some(({ usable }) => !usable)
    ? " Hollow squares are sources that cannot be borrowed from."
    : "";
  const table = () => ({
    columns: ["Source", "Figures", "Usable", axisLabel, `Lower ${percent} bound`, `Upper ${percent} bound`],
    rows: rows.map((row) => [
      row.name,
      row.figures,
      row.usable ? "Yes" : "No",
      row.estimate,
      row.lower,
      row.upper,
    ]),
  });
  return (
    <ChartFrame
      title={TITLE}
      description={`Each study on its own after harmonization, with its ${percent} confidence interval.${hollow}`}
      table={table}
    >
      <div
        ref={ref}
        style={{ minHeight: HEAD + ROW * rows.length + FOOT, overflowX: "auto", contain: "inline-size" }}
      >
        {size && <Forest {...props} width={Math.max(size.width, NARROWEST)} />}
      </div>
    </ChartFrame>
  );
}
