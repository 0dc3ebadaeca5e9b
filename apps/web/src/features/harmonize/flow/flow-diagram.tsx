import type { Figures } from "@priorwork/data/steps";
import { capitalize } from "@priorwork/domain/wording";
import { formatFigure } from "@priorwork/stats/schema";
import { formatCount } from "../../uploads/sizes";
import { type FlowData, levelOf, outcomeInWords, type Stage } from "./stages";

const BOX = 46;
const LINE = 16;
const PAD = 10;
const GAP = 22;
const CHARACTER = 6.3;
const STROKE = "var(--chart-axis)";

const shorten = (text: string, room: number) => {
  const most = Math.floor(room / (CHARACTER + 0.5));
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
};

function wrap(text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length * CHARACTER <= room) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

type BoxProps = {
  x?: number;
  y: number;
  width: number;
  title: string;
  rows?: number;
  figures: Figures | null;
  accent?: string;
};

function Box({ x = 0, y, width, title, rows, figures, accent }: BoxProps) {
  const count = rows === undefined ? "" : `n = ${formatCount(rows)}`;
  const baseline = figures ? 19 : 27;
  return (
    <g transform={`translate(${x + 1} ${y})`}>
      <rect
        width={width - 2}
        height={BOX}
        rx={6}
        fill="var(--surface)"
        stroke={accent ?? STROKE}
        strokeWidth={accent ? 2 : 1}
      />
      <g fill="var(--text)" fontSize={12} fontWeight={600}>
        <text x={PAD} y={baseline}>
          {shorten(title, width - 2 * PAD - (count.length + 1) * CHARACTER)}
        </text>
        <text x={width - 2 - PAD} y={baseline} textAnchor="end">
          {count}
        </text>
      </g>
      <text x={PAD} y={36}>
        {outcomeInWords(figures)}
      </text>
    </g>
  );
}

const Down = ({ x, from, to }: { x: number; from: number; to: number }) => (
  <path d={`M${x} ${from}V${to - 1}m-4 -5l4 5l4 -5`} fill="none" stroke={STROKE} />
);

const Lines = ({ x, y, lines }: { x: number; y: number; lines: string[] }) =>
  lines.map((line, index) => (
    <text key={index} x={x} y={y + LINE * index}>
      {line}
    </text>
  ));

/** Each stage with the top of its box, and the text beside the arrow into it. */
function layOut(stages: Stage[], room: number) {
  let bottom = 0;
  const placed = stages.map((stage, index) => {
    const before = stages[index - 1];
    const lost = (before?.rows ?? stage.rows) - stage.rows;
    const lines = [...stage.removed, ...stage.assumed].flatMap((text) => wrap(text, room));
    const side = lines.length > 0 ? LINE * (lines.length + 1) + 12 : 0;
    const from = bottom;
    const top = before ? from + Math.max(GAP, side + 12) : 1;
    bottom = top + BOX;
    return { stage, before, lost, lines, side, from, top };
  });
  return { placed, bottom };
}

type DiagramProps = Pick<FlowData, "arms"> & {
  stages: Stage[];
  width: number;
  /** The colour of the figures that a model would get, once there are such. */
  accent?: string;
};

export function FlowDiagram({ stages, arms, width, accent }: DiagramProps) {
  const main = Math.min(Math.max(width * 0.62, 250), width);
  const spine = Math.min(main / 2, width * 0.3);
  const [sideLeft, half] = [spine + 30, width / 2 - 6];
  const sideWidth = Math.min(width - sideLeft - 1, 250);
  const { placed, bottom } = layOut(stages, sideWidth - 2 * PAD);
  const armsTop = bottom + 1.5 * GAP;
  const label = `Participant flow. ${stages.map(({ title, rows }) => `${title}: ${rows}`).join(". ")}.`;
  return (
    <svg
      width={width}
      height={(arms ? armsTop + BOX : bottom) + 2}
      role="img"
      aria-label={label}
      fill="var(--chart-label)"
      fontSize={11.5}
    >
      {placed.map(({ stage, before, lost, lines, side, from, top }, index) => (
        <g key={index}>
          {before && <Down x={spine} from={from} to={top} />}
          {side > 0 && (
            <g transform={`translate(${sideLeft} ${from + 6})`}>
              <path
                d={`M${spine - sideLeft} ${side / 2}H0${lost > 0 ? "m-5 -4l5 4l-5 4" : ""}`}
                fill="none"
                stroke={STROKE}
              />
              <rect width={sideWidth} height={side} rx={6} fill="var(--surface-sunken)" />
              <text x={PAD} y={18} fill="var(--text)" fontWeight={600}>
                {lost > 0 ? `Excluded (n = ${formatCount(lost)})` : "Assumed"}
              </text>
              <Lines x={PAD} y={18 + LINE} lines={lines} />
            </g>
          )}
          <Box
            {...stage}
            y={top}
            width={main}
            accent={!arms && index === placed.length - 1 ? accent : undefined}
          />
          {stage.isSharp && before && (
            <g fill="var(--warning)" fontWeight={600}>
              <Lines
                x={main + PAD}
                y={top + 20}
                lines={[
                  "Sharp change",
                  `${formatFigure(levelOf(before.figures))} → ${formatFigure(levelOf(stage.figures))}`,
                ]}
              />
            </g>
          )}
        </g>
      ))}
      {Object.entries(arms ?? {}).map(([name, figures], index) => {
        const x = index * (width - half);
        return (
          <g key={name}>
            <path d={`M${spine} ${bottom}v${GAP * 0.7}H${x + half / 2}`} fill="none" stroke={STROKE} />
            <Down x={x + half / 2} from={bottom + GAP * 0.7} to={armsTop} />
            <Box
              {...{ x, figures, accent }}
              y={armsTop}
              width={half}
              title={capitalize(name)}
              rows={"n" in figures ? figures.n : undefined}
            />
          </g>
        );
      })}
    </svg>
  );
}
