import { formatTick } from "./axis";

/** The room that an axis needs for its label and its longest tick. */
export const yAxisWidth = (ticks: number[]): number =>
  30 + 7 * Math.max(2, ...ticks.map((tick) => formatTick(tick).length));

type YAxisProps = {
  label: string;
  ticks: number[];
  y: (value: number) => number;
  left: number;
  /** Where the grid lines end. */
  right: number;
  middle: number;
};

export function YAxis({ label, ticks, y, left, right, middle }: YAxisProps) {
  return (
    <>
      {ticks.map((tick, index) => (
        <g key={index} transform={`translate(0 ${y(tick)})`}>
          <line x1={left} x2={right} stroke="var(--chart-grid)" />
          <text x={left - 8} dy="0.35em" textAnchor="end">
            {formatTick(tick)}
          </text>
        </g>
      ))}
      <text transform={`translate(10 ${middle}) rotate(-90)`} textAnchor="middle">
        {label}
      </text>
    </>
  );
}
