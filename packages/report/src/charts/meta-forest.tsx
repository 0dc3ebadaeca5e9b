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

const HALF_HEIGHT = 6;

/** A diamond. Where it runs past the axis it is cut off, so that it does not end in a point. */
function summaryRow(
  { name, interval }: MetaAnalysis["summaries"][number],
  [low, high]: Rows["extent"],
): PlotRow {
  const { estimate, lower, upper } = interval;
  const heightAt = (end: number, cut: number) =>
    end === cut ? 0 : (HALF_HEIGHT * (end - cut)) / (end - estimate);
  const [from, to] = [Math.max(lower, low), Math.min(upper, high)];
  const [left, right] = [heightAt(lower, from), heightAt(upper, to)];
  return {
    name,
    kind: "heading",
    value: inFigures(interval),
    mark: (x) => (
      <path
        d={`M${x(from)} ${-left}L${x(estimate)} ${-HALF_HEIGHT}L${x(to)} ${-right}V${right}L${x(estimate)} ${HALF_HEIGHT}L${x(from)} ${left}Z`}
        fill="var(--chart-prior)"
      />
    ),
  };
}

/** A heavy-tailed prediction would squeeze the studies into a line, so it gets at most their width again on each side. */
function extentOf({ studies, summaries }: MetaAnalysis): Rows["extent"] {
  const inView = [
    ...studies.flatMap(({ own, shrunken }) => [own.lower, own.upper, shrunken.lower, shrunken.upper]),
    ...summaries.map(({ interval }) => interval.estimate),
  ];
  const [low, high] = [Math.min(...inView), Math.max(...inView)];
  const ends = summaries.flatMap(({ interval }) => [interval.lower, interval.upper]);
  const room = high - low || Infinity;
  return [Math.max(Math.min(low, ...ends), low - room), Math.min(Math.max(high, ...ends), high + room)];
}

export function metaForest(analysis: MetaAnalysis): Omit<Rows, "title"> {
  const { studies, summaries, axisLabel } = analysis;
  const extent = extentOf(analysis);
  return {
    headings: { name: "Study", cells: ["On its own"], value: "Given all studies" },
    rows: [...studies.map(studyRow), ...summaries.map((summary) => summaryRow(summary, extent))],
    axisLabel,
    extent,
  };
}
