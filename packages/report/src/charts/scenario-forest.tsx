import { NO_BORROWING_ID, type ScenarioRow } from "@priorwork/domain/scenarios";
import { scaleLinear, scaleLog } from "d3-scale";
import type { Axis } from "./axis";
import { ROW, type Rows } from "./row-drawing";
import { SERIES } from "./series";

/** What every row of the forest plot shares. `share` is a value's place, from 0 to 1 of the column's width. */
export type Forest = {
  axis: Axis;
  domain: [number, number];
  share: (value: number) => number;
  thresholds: number[];
  primary?: number;
};

const INSET = 0.06;

export function forestOf(rows: ScenarioRow[], thresholds: number[], axis: Axis): Forest | undefined {
  const ends = rows.flatMap(({ plot }) => (plot ? [plot.lower, plot.centre, plot.upper] : []));
  if (ends.length === 0) return undefined;
  const drawable = [...ends, ...thresholds].filter((value) => !axis.log || value > 0);
  const domain: [number, number] = [Math.min(...drawable), Math.max(...drawable)];
  const share = (axis.log ? scaleLog : scaleLinear)(domain, [INSET, 1 - INSET]).clamp(true);
  return { axis, domain, share, thresholds, primary: rows[0]?.plot?.centre };
}

function colourOf({ id, changesDecision }: ScenarioRow): string {
  if (changesDecision) return "var(--warning)";
  return SERIES[id === NO_BORROWING_ID ? "noBorrowing" : "posterior"].colour;
}

type Place = number | string;
type MarksProps = {
  forest: Forest;
  row: ScenarioRow;
  at: (value: number) => Place;
  heights: [Place, Place, Place];
};

/** One row's interval. `heights` are the row's top, middle and bottom, so that the vertical lines join up. */
export function ScenarioMarks({
  forest: { thresholds, primary },
  row,
  at,
  heights: [y1, middle, y2],
}: MarksProps) {
  const { plot, met } = row;
  const colour = colourOf(row);
  const across = (value: number) => ({ x1: at(value), x2: at(value), y1, y2 });
  return (
    <>
      {primary !== undefined && (
        <line {...across(primary)} stroke="var(--chart-posterior)" strokeOpacity={0.3} />
      )}
      {thresholds.map((value) => (
        <line key={value} {...across(value)} stroke="var(--text)" strokeDasharray="4 3" />
      ))}
      {plot && (
        <g stroke={colour} strokeWidth={2}>
          <line x1={at(plot.lower)} x2={at(plot.upper)} y1={middle} y2={middle} />
          <circle cx={at(plot.centre)} cy={middle} r={4} fill={met === false ? "var(--surface)" : colour} />
        </g>
      )}
    </>
  );
}

/** `heading` names the figures, such as "Median (95% interval)". At least one row has a `plot`. */
export type Scenarios = { rows: ScenarioRow[]; thresholds: number[]; axis: Axis; heading: string };

/** For paper. The screen puts the same marks in a table whose rows open. */
export function scenarioForest({ rows, thresholds, axis, heading }: Scenarios): Omit<Rows, "title"> {
  const forest = forestOf(rows, thresholds, axis);
  if (!forest) throw new Error("A forest of scenarios needs one with an interval.");
  return {
    headings: { name: "Scenario", cells: [], value: heading },
    axisLabel: axis.label,
    log: axis.log,
    extent: forest.domain,
    rows: rows.map((row) => ({
      name: row.name,
      kind: row.plot ? undefined : "muted",
      value: row.plot ? `${row.estimate} (${row.interval})` : "No result",
      mark: (at) => <ScenarioMarks {...{ forest, row, at }} heights={[-ROW / 2, 0, ROW / 2]} />,
    })),
  };
}
