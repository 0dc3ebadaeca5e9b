import { agree, TOLERANCE } from "@priorwork/report/bundle";

/** `x` ascends. */
export type Curve = { x: number[]; y: (number | null)[] };

/** As shares of a curve's height. */
export const SLACK = { exact: TOLERANCE.relative, redrawn: 0.01, fitted: 0.25 };
/** The share of each curve's points that must lie within the other's span. */
const OVERLAP = 0.8;

const heightOf = ({ y }: Curve) => y.reduce((most: number, value) => Math.max(most, Math.abs(value ?? 0)), 0);

/** Whether a height lies between those of the curve's points on either side. */
function passesThrough({ x, y }: Curve, at: number, height: number | null, slack: number): boolean {
  const beside = [y[x.findLastIndex((point) => point <= at)], y[x.findIndex((point) => point >= at)]];
  if (height === null) return beside.includes(null);
  const known = beside.filter((value) => typeof value === "number");
  if (known.length === 1 && beside.includes(null)) return true;
  return height >= Math.min(...known) - slack && height <= Math.max(...known) + slack;
}

function follows(curve: Curve, other: Curve, slack: number): boolean {
  const [from = 0, to = 0] = [other.x[0], other.x.at(-1)];
  const inside = curve.x.flatMap((at, index) => (at >= from && at <= to ? { at, index } : []));
  return (
    inside.length > OVERLAP * curve.x.length &&
    inside.every(({ at, index }) => passesThrough(other, at, curve.y[index] ?? null, slack))
  );
}

export const haveSamePoints = (stated: number[], derived: number[]): boolean =>
  stated.length === derived.length && stated.every((at, index) => agree(at, derived[index] ?? NaN));

/** Point by point, or as drawings if they have other points. */
export function curvesAgree(stated: Curve, derived: Curve, share: number): boolean {
  if (stated.y.length !== stated.x.length) return false;
  if (!haveSamePoints(stated.x, derived.x)) {
    const slack = Math.max(share, SLACK.redrawn) * heightOf(derived);
    return follows(stated, derived, slack) && follows(derived, stated, slack);
  }
  const tolerance = { ...TOLERANCE, absolute: TOLERANCE.absolute + share * heightOf(derived) };
  return stated.y.every((value, index) => {
    const other = derived.y[index];
    return typeof value === "number" && typeof other === "number"
      ? agree(value, other, tolerance)
      : value === other;
  });
}

/** Where a maximum is flat or reached twice, rounding chooses its place. */
export const reaches = (curve: Curve, at: number, maximum: number): boolean =>
  at >= (curve.x[0] ?? NaN) &&
  at <= (curve.x.at(-1) ?? NaN) &&
  passesThrough(curve, at, maximum, TOLERANCE.absolute + SLACK.exact * Math.abs(maximum));
