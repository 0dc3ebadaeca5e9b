"use client";

import { formatEstimate, formatStatedPercent } from "@priorwork/domain/wording";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { type PlotRow, RowPlot } from "./row-plot";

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

const TITLE = "Forest plot of the sources";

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
    value: formatEstimate({ mean: estimate, median: null, sd: null, lower, upper }, "mean"),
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

export function ForestPlot({
  rows,
  axisLabel,
  level,
}: {
  rows: ForestRow[];
  axisLabel: string;
  level: number;
}) {
  const percent = formatStatedPercent(level);
  const description = [
    `Each study on its own after harmonization, with its ${percent} confidence interval.`,
    rows.some(({ before }) => before) && "Dotted lines are the figures before it, where they differ.",
    rows.some(({ usable }) => !usable) && "Hollow squares cannot be borrowed from.",
  ];
  const table = () => ({
    columns: [
      "Source",
      "Standing",
      "Stage",
      "Figures",
      axisLabel,
      `Lower ${percent} bound`,
      `Upper ${percent} bound`,
    ],
    rows: rows.flatMap(({ name, standing, before, after }) =>
      Object.entries({ Before: before, After: after }).flatMap(([label, stage]) => {
        const { estimate = null, lower = null, upper = null } = stage?.interval ?? {};
        return stage ? [[name, standing, label, stage.figures, estimate, lower, upper]] : [];
      }),
    ),
  });
  return (
    <ChartFrame title={TITLE} description={description.filter(Boolean).join(" ")} table={table}>
      <RowPlot
        title={TITLE}
        headings={{ name: "Source", cells: ["Figures"], value: `Estimate (${percent} interval)` }}
        rows={plotRows(rows)}
        axisLabel={axisLabel}
        extent={extent(rows)}
      />
    </ChartFrame>
  );
}
