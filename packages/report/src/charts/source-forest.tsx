import { formatEstimate, formatStatedPercent } from "@priorwork/domain/wording";
import type { PlotRow, Rows } from "./row-drawing";

type Interval = { estimate: number; lower: number; upper: number };
/** Figures in other units have no place on the axis. */
type Stage = { figures: string; interval: Interval | null };

/** `before` is there only where harmonization changed the figures. */
export type ForestRow = {
  name: string;
  standing: string;
  usable: boolean;
  before: Stage | null;
  after: Stage;
};

export type Sources = { rows: ForestRow[]; axisLabel: string; level: number };

/** From the lowest bound to the highest, with room around a lone exact estimate. */
function extent(rows: ForestRow[]): [number, number] {
  const intervals = rows.flatMap(({ before, after }) =>
    [before?.interval ?? [], after.interval ?? []].flat(),
  );

  const low = Math.min(...intervals.map(({ lower }) => lower));
  const high = Math.max(...intervals.map(({ upper }) => upper));
  const room = low < high ? 0 : Math.abs(low) / 2 || 1;
  return [low - room, high + room];
}

const MARKS = {
  usable: { stroke: "var(--chart-history)", fill: "var(--chart-history)", rx: 0, dashes: undefined },
  unusable: { stroke: "var(--chart-axis)", fill: "var(--surface)", rx: 0, dashes: undefined },
  before: { stroke: "var(--chart-axis)", fill: "var(--surface)", rx: 3.5, dashes: "2 3" },
};

function plotted({ figures, interval }: Stage, look: keyof typeof MARKS): Omit<PlotRow, "name"> {
  if (!interval) return { cells: [figures], value: "In other units" };
  const { estimate, lower, upper } = interval;
  const { stroke, dashes, ...point } = MARKS[look];
  return {
    cells: [figures],
    value: formatEstimate({ mean: estimate, lower, upper }, "mean"),
    mark: (x) => (
      <g stroke={stroke} strokeWidth={1.5}>
        <line x1={x(lower)} x2={x(upper)} strokeDasharray={dashes} />
        <rect x={x(estimate) - 3.5} y={-3.5} width={7} height={7} {...point} />
      </g>
    ),
  };
}

function plotRows(rows: ForestRow[]): PlotRow[] {
  const isGrouped = rows.some(({ usable }) => !usable);
  return rows.flatMap(({ name, standing, usable, before, after }, index) => {
    const lines: PlotRow[] = [];
    if (isGrouped && standing !== rows[index - 1]?.standing) lines.push({ kind: "heading", name: standing });
    const result = plotted(after, usable ? "usable" : "unusable");
    lines.push({ kind: usable ? undefined : "muted", name, ...result });
    if (before) lines.push({ kind: "detail", name: "before harmonization", ...plotted(before, "before") });
    return lines;
  });
}

export const sourceForest = ({ rows, axisLabel, level }: Sources): Omit<Rows, "title"> => ({
  headings: {
    name: "Source",
    cells: ["Figures"],
    value: `Estimate (${formatStatedPercent(level)} interval)`,
  },
  rows: plotRows(rows),
  axisLabel,
  extent: extent(rows),
});

/** What the marks mean. */
export const sourceForestKey = ({ rows, level }: Sources): string =>
  [
    `Each study on its own after harmonization, with its ${formatStatedPercent(level)} confidence interval.`,
    rows.some(({ before }) => before) && "Dotted lines are the figures before it, where they differ.",
    rows.some(({ usable }) => !usable) && "Hollow squares cannot be borrowed from.",
  ]
    .filter(Boolean)
    .join(" ");
