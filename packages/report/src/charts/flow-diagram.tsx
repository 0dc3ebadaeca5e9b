import type { TimeUnit } from "@priorwork/data/steps";
import { capitalize } from "@priorwork/domain/wording";
import { formatFigure } from "@priorwork/stats/schema";
import { shorten } from "./axis";
import { type Arms, formatCount, levelOf, outcomeInWords, type Stage } from "./flow-stages";

const LINE = 16;
const PAD = 10;
const GAP = 22;
/** Generous widths of a character, plain and bold. */
const [CHARACTER, BOLD] = [6, 7];
const STROKE = "var(--chart-axis)";

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length * CHARACTER <= width - 2 * PAD) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

type Box = { x: number; width: number; title: string; rows?: number; lines: string[]; alert?: string };

const heightOf = ({ lines, alert }: Box) => LINE * (1 + lines.length + (alert ? 1 : 0)) + 13;

function Drawn({ box, y, isAside, accent }: { box: Box; y: number; isAside?: boolean; accent?: string }) {
  const { x, width, title, rows, lines, alert } = box;
  const count = rows === undefined ? "" : `n = ${formatCount(rows)}`;
  const look = isAside
    ? { fill: "var(--surface-sunken)" }
    : { fill: "var(--surface)", stroke: accent ?? STROKE, strokeWidth: accent ? 2 : 1 };
  return (
    <g transform={`translate(${x + 1} ${y})`}>
      <rect width={width - 2} height={heightOf(box)} rx={6} {...look} />
      <g fill="var(--text)" fontWeight={600}>
        <text x={PAD} y={19}>
          {shorten(title, Math.floor((width - 2 * PAD) / BOLD) - count.length)}
        </text>
        <text x={width - 2 - PAD} y={19} textAnchor="end">
          {count}
        </text>
      </g>
      {lines.map((line, index) => (
        <text key={index} x={PAD} y={19 + LINE * (index + 1)}>
          {line}
        </text>
      ))}
      {alert && (
        <text x={PAD} y={19 + LINE * (lines.length + 1)} fill="var(--warning)" fontWeight={600}>
          {alert}
        </text>
      )}
    </g>
  );
}

const DOWN = "m-4 -5l4 5l4 -5";
const RIGHT = "m-5 -4l5 4l-5 4";

const Arrow = ({ d }: { d: string }) => <path d={d} fill="none" stroke={STROKE} />;

/** Each stage's box, and the one beside the arrow into it, from the top down. */
function layOut({ stages, unit }: Flow, width: number, spine: number) {
  const main = width < 340 ? width : 0.72 * width;
  const aside = { x: spine + 24, width: Math.min(width - spine - 24, 280) };
  const placed = [];
  let bottom = 1;
  for (const [index, { title, rows, figures, removed, assumed, isSharp }] of stages.entries()) {
    const before = stages[index - 1];
    const lost = (before?.rows ?? rows) - rows;
    const notes = [...removed, ...assumed].flatMap((text) => wrap(text, aside.width));
    const side: Box | undefined =
      notes.length > 0
        ? { ...aside, title: lost > 0 ? "Excluded" : "Assumed", rows: lost || undefined, lines: notes }
        : undefined;
    const alert =
      isSharp && before ? `Sharp change from ${formatFigure(levelOf(before.figures))}` : undefined;
    const box: Box = {
      x: 0,
      width: main,
      title,
      rows,
      lines: wrap(outcomeInWords(figures, unit), main),
      alert,
    };
    const top = before ? bottom + (side ? heightOf(side) + 14 : GAP) : bottom;
    placed.push({ box, side, from: bottom, top });
    bottom = top + heightOf(box);
  }
  return { placed, bottom };
}

export type Flow = { stages: Stage[]; arms?: Arms; unit?: TimeUnit };

type DiagramProps = Flow & {
  width: number;
  /** The colour of the figures that a model would get, once there are such. */
  accent?: string;
};

export function FlowDiagram({ stages, arms, unit, width, accent }: DiagramProps) {
  const spine = width < 340 ? 36 : 0.3 * width;
  const half = width / 2 - 6;
  const { placed, bottom } = layOut({ stages, unit }, width, spine);
  const armsTop = bottom + 1.5 * GAP;
  const armBoxes = Object.entries(arms ?? {}).map(([name, figures], index): Box => ({
    x: index * (width - half),
    width: half,
    title: capitalize(name),
    lines: [
      ...("mean" in figures ? [`n = ${formatCount(figures.n)}`] : []),
      ...wrap(outcomeInWords(figures, unit), half),
    ],
  }));
  const height = Math.max(bottom, ...armBoxes.map((box) => armsTop + heightOf(box))) + 2;
  const label = `Participant flow. ${stages.map(({ title, rows }) => `${title}: ${rows}`).join(". ")}.`;
  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={label}
      fill="var(--chart-label)"
      fontSize={11.5}
    >
      {placed.map(({ box, side, from, top }, index) => (
        <g key={index}>
          {index > 0 && <Arrow d={`M${spine} ${from}V${top - 1}${DOWN}`} />}
          {side && <Arrow d={`M${spine} ${(from + top) / 2}H${side.x}${side.rows ? RIGHT : ""}`} />}
          {side && <Drawn box={side} y={from + 7} isAside />}
          <Drawn box={box} y={top} accent={!arms && index === placed.length - 1 ? accent : undefined} />
        </g>
      ))}
      {armBoxes.map((box) => (
        <g key={box.title}>
          <Arrow d={`M${spine} ${bottom}v${0.7 * GAP}H${box.x + half / 2}V${armsTop - 1}${DOWN}`} />
          <Drawn box={box} y={armsTop} accent={accent} />
        </g>
      ))}
    </svg>
  );
}
