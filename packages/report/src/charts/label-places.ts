/** A little over half the mean width of a letter, in pixels. */
const HALF_LETTER = 3.2;
const PADDING = 4;

export type Label = { at: number; label: string };
type Span = { from: number; to: number };

/** How far a centred label reaches to each side. */
export const reachOf = (label: string): number => HALF_LETTER * label.length + PADDING;

/** The middle of a stretch, or that of its widest part if a vertical line would cross the label there and the part has room. */
export function clearOfLines(label: string, { from, to }: Span, lines: number[]): number {
  const [middle, reach] = [(from + to) / 2, reachOf(label)];
  if (lines.every((line) => Math.abs(line - middle) > reach)) return middle;
  const ends = [from, ...lines.filter((line) => line > from && line < to).toSorted((a, b) => a - b), to];
  const parts = ends.slice(1).map((end, index) => ({ end, width: end - (ends[index] ?? from) }));
  const widest = parts.reduce((best, part) => (part.width > best.width ? part : best));
  return widest.width >= 2 * reach ? widest.end - widest.width / 2 : middle;
}

/** Centres for labels on one line, in the order given: each as near its own place as it can be without overlap. */
export function sideBySide(labels: Label[], { from, to }: Span): number[] {
  const row = labels
    .map(({ at, label }, index) => ({ index, at, reach: reachOf(label) }))
    .toSorted((a, b) => a.at - b.at);
  let edge = from;
  for (const label of row) {
    label.at = Math.max(label.at, edge + label.reach);
    edge = label.at + label.reach;
  }
  edge = to;
  for (const label of row.toReversed()) {
    label.at = Math.min(label.at, edge - label.reach);
    edge = label.at - label.reach;
  }
  return row.toSorted((a, b) => a.index - b.index).map(({ at }) => at);
}

type Point = { x: number; y: number | null };

/** Text rises about this far above its baseline, and a curve needs this much room below it. */
const [ASCENT, DESCENT] = [11, 3];

/** Of a label's possible places, each a centre and a baseline, the first that the fewest curves run through. */
export function clearOfCurves<Place extends { x: number; y: number }>(
  label: string,
  places: [Place, ...Place[]],
  curves: Point[][],
): Place {
  const crosses = (place: Place) => (curve: Point[]) => {
    const heights = curve.flatMap(({ x, y }) => (Math.abs(x - place.x) <= reachOf(label) ? (y ?? []) : []));
    return heights.some((y) => y > place.y - ASCENT) && heights.some((y) => y < place.y + DESCENT);
  };
  const crossings = (place: Place) => curves.filter(crosses(place)).length;
  return places.reduce((best, place) => (crossings(place) < crossings(best) ? place : best));
}

/** A label where it is drawn: `y` is its baseline. */
export type Placed = Label & { y: number };

/** The stretches of a vertical line that are left once it makes way for each label in its path. */
export function aroundLabels(x: number, { from, to }: Span, labels: Placed[]): Span[] {
  const crossed = labels
    .filter(({ at, label }) => Math.abs(at - x) < reachOf(label) - PADDING)
    .toSorted((a, b) => a.y - b.y);
  const starts = [from, ...crossed.map(({ y }) => y + DESCENT)];
  const ends = [...crossed.map(({ y }) => y - ASCENT), to];
  return starts
    .map((start, index) => ({ from: start, to: ends[index] ?? to }))
    .filter((part) => part.to > part.from);
}
