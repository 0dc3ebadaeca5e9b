import { formatEstimate } from "@priorwork/domain/wording";
import type { Estimate } from "@priorwork/stats/schema";
import type { PlotRow, Rows } from "./row-drawing";

/** In the unit of the axis. A summary is absent where it is too wide to have limits. */
export type MetaAnalysis = {
  studies: { name: string; own: Estimate; shrunken: Estimate }[];
  summaries: { name: string; interval: Estimate }[];
  axisLabel: string;
};

const inFigures = ({ estimate, lower, upper }: Estimate) =>
  formatEstimate({ median: estimate, lower, upper }, "median");

/** A study's two intervals share its row, this far either side of the middle. */
const APART = 4;

const studyRow = ({ name, own, shrunken }: MetaAnalysis["studies"][number]): PlotRow => ({
  name,
  cells: [inFigures(own)],
  value: inFigures(shrunken),
  mark: (x) => (
    <g strokeWidth={1.5}>
      <g stroke="var(--chart-history)" transform={`translate(0 ${-APART})`}>
        <line x1={x(own.lower)} x2={x(own.upper)} strokeDasharray="2 3" />
        <rect x={x(own.estimate) - 3} y={-3} width={6} height={6} fill="var(--surface)" />
      </g>
      <g stroke="var(--chart-prior)" transform={`translate(0 ${APART})`}>
        <line x1={x(shrunken.lower)} x2={x(shrunken.upper)} />
        <circle cx={x(shrunken.estimate)} r={2.75} fill="var(--chart-prior)" />
      </g>
    </g>
  ),
});

const summaryRow = ({ name, interval }: MetaAnalysis["summaries"][number]): PlotRow => ({
  name,
  kind: "heading",
  value: inFigures(interval),
  mark: (x) => (
    <path
      d={`M${x(interval.lower)} 0L${x(interval.estimate)} -6L${x(interval.upper)} 0L${x(interval.estimate)} 6Z`}
      fill="var(--chart-prior)"
    />
  ),
});

export function metaForest({ studies, summaries, axisLabel }: MetaAnalysis): Omit<Rows, "title"> {
  const intervals = [
    ...studies.flatMap(({ own, shrunken }) => [own, shrunken]),
    ...summaries.map(({ interval }) => interval),
  ];
  const low = Math.min(...intervals.map(({ lower }) => lower));
  const high = Math.max(...intervals.map(({ upper }) => upper));
  return {
    headings: { name: "Study", cells: ["On its own"], value: "Given all studies" },
    rows: [...studies.map(studyRow), ...summaries.map(summaryRow)],
    axisLabel,
    extent: [low, high],
  };
}
