import {
  AXIS_NAMES,
  claimInWords,
  isSetting,
  type SweepContext,
  sweepScale,
} from "@priorwork/domain/wording";
import { type Criterion, type DecisionMap, formatProbability } from "@priorwork/stats/schema";
import { type KeyboardEvent, useState } from "react";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { useSize } from "@/ui/charts/use-size";
import styles from "./charts.module.css";
import { type Cell, MapPlot } from "./map-plot";
import { nearest } from "./map-shapes";

type MapChartProps = { map: DecisionMap; rule: Criterion[]; context: SweepContext; caption: string };

const STEPS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const within = (index: number, { length }: number[]) => Math.min(Math.max(index, 0), length - 1);

function extentInWords({ margin }: DecisionMap): string {
  const met = margin.flat().map((value) => value > 0);
  if (met.every(Boolean)) return "No boundary: the rule is met throughout this map.";
  return met.some(Boolean)
    ? "The line is the decision boundary."
    : "No boundary: the rule is met nowhere on this map.";
}

/** Where the success rule is met as two things vary together. */
export function MapChart({ map, rule, context, caption }: MapChartProps) {
  const [ref, size] = useSize();
  const [cell, setCell] = useState<Cell>();
  const [across, up] = [sweepScale(map.x.vary, context), sweepScale(map.y.vary, context)];
  const only = rule.length === 1 ? rule[0] : undefined;
  const claim = only
    ? `P(${claimInWords(only, context.display)})`
    : "Probability of the criterion nearest to failing";
  const verdictAt = (i: number, j: number) => ((map.margin[j]?.[i] ?? 0) > 0 ? "Met" : "Not met");
  const planCell: Cell = [nearest(map.x.values, map.x.value ?? 0), nearest(map.y.values, map.y.value ?? 0)];

  function readout([i, j]: Cell): string {
    const place = [
      `${AXIS_NAMES[map.x.vary]}: ${across.format(map.x.values[i] ?? 0)}.`,
      `${AXIS_NAMES[map.y.vary]}: ${up.format(map.y.values[j] ?? 0)}.`,
    ];
    const chance = formatProbability(map.probability[j]?.[i] ?? 0, only?.probability);
    return `${place.join(" ")} ${claim} is ${chance}: rule ${verdictAt(i, j).toLowerCase()}.`;
  }

  function step(event: KeyboardEvent) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    const [i, j] = cell ?? planCell;
    setCell([within(i + by[0], map.x.values), within(j + by[1], map.y.values)]);
  }

  const table = () => ({
    columns: [across.label, up.label, claim, "Rule"],
    rows: map.y.values.flatMap((y, j) =>
      map.x.values.map((x, i) => [
        across.shown(x),
        up.shown(y),
        map.probability[j]?.[i] ?? null,
        verdictAt(i, j),
      ]),
    ),
  });
  const supposed = [map.x, map.y].every(isSetting) ? "" : " Outcomes on an axis are hypothetical.";
  const shades = only ? `Shades show ${claim}. ` : "";
  return (
    <ChartFrame
      title={`${AXIS_NAMES[map.x.vary]} against ${AXIS_NAMES[map.y.vary].toLowerCase()}`}
      description={`${shades}${extentInWords(map)}${supposed} ${caption}`}
      table={table}
    >
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- it takes the arrow keys */}
      <div
        ref={ref}
        className={styles.map}
        role="application"
        aria-label="Decision map. The arrow keys read it."
        tabIndex={0}
        onKeyDown={step}
        onFocus={() => setCell(cell ?? planCell)}
        onBlur={() => setCell(undefined)}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setCell(undefined)}
      >
        {size && <MapPlot {...{ map, rule, context, cell }} onPoint={setCell} {...size} />}
      </div>
      {/* oxlint-enable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions */}
      <output className={styles.readout} data-idle={!cell}>
        {cell ? readout(cell) : "Point at the map, or focus it and use the arrow keys, to read a value."}
      </output>
    </ChartFrame>
  );
}
