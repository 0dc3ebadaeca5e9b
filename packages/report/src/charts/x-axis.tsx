import { formatTick } from "./axis";

export const X_AXIS_HEIGHT = 42;

type XAxisProps = {
  label: string;
  ticks: number[];
  x: (value: number) => number;
  left: number;
  right: number;
  y: number;
};

export function XAxis({ label, ticks, x, left, right, y }: XAxisProps) {
  return (
    <g transform={`translate(0 ${y})`} textAnchor="middle">
      <path
        d={`M${left} 0H${right}${ticks.map((tick) => `M${x(tick)} 0v5`).join("")}`}
        stroke="var(--chart-axis)"
      />
      {ticks.map((tick, index) => (
        <text key={index} x={x(tick)} y={18}>
          {formatTick(tick)}
        </text>
      ))}
      <text x={(left + right) / 2} y={X_AXIS_HEIGHT - 5}>
        {label}
      </text>
    </g>
  );
}
