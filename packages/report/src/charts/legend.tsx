import { LABEL_STYLE } from "./axis";
import { type LegendEntry, strokeOf } from "./series";

export const LEGEND_ROW = 18;
const [SWATCH, CHARACTER, GAP] = [28, 6, 16];

const widthOf = (entries: LegendEntry[]) =>
  entries.reduce((sum, { label }) => sum + SWATCH + CHARACTER * label.length + GAP, 0);

export function legendRows(entries: LegendEntry[], width: number): LegendEntry[][] {
  const rows: LegendEntry[][] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last && widthOf([...last, entry]) <= width) last.push(entry);
    else rows.push([entry]);
  }
  return rows;
}

export function Legend({ rows, width, top }: { rows: LegendEntry[][]; width: number; top: number }) {
  return rows.map((row, line) =>
    row.map(({ series, label }, index) => {
      const x = (width - widthOf(row) + GAP) / 2 + widthOf(row.slice(0, index));
      return (
        <g key={index} transform={`translate(${x} ${top + LEGEND_ROW * (line + 0.6)})`} {...LABEL_STYLE}>
          <line x2={22} {...strokeOf(series)} />
          <text x={SWATCH} dy="0.35em">
            {label}
          </text>
        </g>
      );
    }),
  );
}
