// Every figure of a run is held to the tolerance, but for those that rounding or a release can move while the result stays.
import type { ComputedRun } from "@priorwork/domain/runs";
import { agree, type Difference, differences, isObject, TOLERANCE } from "@priorwork/report/bundle";
import type { MixtureFit } from "@priorwork/stats";
import { curvesAgree, haveSamePoints, reaches, SLACK } from "./compare-curves";
import { ELIR_TOLERANCE, fitsAgree } from "./compare-mixtures";

type Fields = Record<string, unknown>;
type Pair<Value> = { stated: Value; derived: Value };
/** `holders` are the objects around a value, the nearest first. */
type Place = { path: string[]; holders: Pair<Fields>[] };

/** A release may word these otherwise. */
const WORDED = new Set(["message", "reason", "engineVersion"]);
/** Whichever engine made a run, the lack of one of these is a difference. */
const ESSENTIAL = new Set(
  [
    "result results summary outcomes figures status reason model prior design",
    "effect control treatment mean sd median lower upper decision criteria posterior met",
    "noBorrowing biasAllowance borrowing informativeWeight ess conflict warnings tipping tips",
    "success drift typeOneError power worst",
    "differences landmarks survival restrictedMean medianTime hazards proportionalHazards hazardsNotProportional",
    "regression conditional marginal coefficients converged notConverged separation weighting poorOverlap imbalance",
  ].flatMap((line) => line.split(" ")),
);
const LOCATIONS = new Set(["mean", "median", "lower", "upper"]);
/** The size that was borrowed is a difference of two larger ones. */
const BORROWED_TOLERANCE = { ...TOLERANCE, absolute: 1e-3 };
/** As a share of the span: a smooth peak fixes its place far less sharply than its height. */
const PEAK_WIDTH = 0.01;

const isNumber = (value: unknown) => typeof value === "number";
const isAxis = (value: unknown): value is number[] => Array.isArray(value) && value.every(isNumber);
const isSeries = (value: unknown): value is (number | null)[] =>
  Array.isArray(value) && value.every((each) => each === null || isNumber(each));
const isFit = (value: unknown): value is MixtureFit => isObject(value) && isNumber(value.largestGap);

/** An estimate near zero is as accurate as any other, against its distribution's width. */
function toleranceWithin({ median, lower }: Fields = {}) {
  const width = isNumber(median) && isNumber(lower) ? Math.abs(median - lower) : 0;
  return { ...TOLERANCE, absolute: TOLERANCE.absolute + TOLERANCE.relative * width };
}

const endsOf = (axis: number[]) => [...axis.slice(0, 1), ...axis.slice(-1)];

/** The points of the nearest drawing. */
function axesAround({ holders }: Place): Pair<number[]> | undefined {
  for (const holder of holders) {
    const [stated, derived] = [
      holder.stated.x ?? holder.stated.values,
      holder.derived.x ?? holder.derived.values,
    ];
    if (isAxis(stated) && isAxis(derived)) return { stated, derived };
  }
  return undefined;
}

function isMaximumAt(at: number, x: number[], { holders: [own, outer] }: Place): boolean {
  const { y, maximum, typeOneError, at: found } = own?.derived ?? {};
  if (isSeries(y) && isNumber(maximum)) return reaches({ x, y }, at, maximum);
  const errors = outer?.derived.typeOneError ?? outer?.derived.power;
  const span = Math.max(...x) - Math.min(...x);
  return (
    (isNumber(found) && Math.abs(at - found) <= PEAK_WIDTH * span) ||
    (isSeries(errors) && isNumber(typeOneError) && reaches({ x, y: errors }, at, typeOneError))
  );
}

/** Nothing where the value has no rule of its own. */
function agreesByOwnRule({ stated, derived }: Pair<unknown>, place: Place): boolean | undefined {
  const key = place.path.at(-1) ?? "";
  if (typeof stated === "string" && typeof derived === "string" && WORDED.has(key)) return true;
  if (isFit(stated) && isFit(derived)) return fitsAgree(stated, derived);
  if (isNumber(stated) && isNumber(derived)) {
    if (key === "borrowed") return agree(stated, derived, BORROWED_TOLERANCE);
    if (key.startsWith("elir") && place.holders[0]?.derived.elirOf === "mixture")
      return agree(stated, derived, ELIR_TOLERANCE);
    if (LOCATIONS.has(key)) return agree(stated, derived, toleranceWithin(place.holders[0]?.derived));
    const axes = key === "at" && axesAround(place);
    return axes ? agree(stated, derived) || isMaximumAt(stated, axes.derived, place) : undefined;
  }
  if (!isSeries(stated) || !isSeries(derived)) return undefined;
  const axes = axesAround(place);
  if (axes?.derived.length !== derived.length) return undefined;
  // An axis is judged with the curves on it. That of a design or a tipping curve also states the range that was searched.
  if (derived === axes.derived)
    return place.path[0] === "result" || haveSamePoints(endsOf(axes.stated), endsOf(axes.derived));
  const slack = key === "mixture" ? SLACK.fitted : SLACK.exact;
  return curvesAgree({ x: axes.stated, y: stated }, { x: axes.derived, y: derived }, slack);
}

/** Warnings and notes by what they are about, so that one more of them does not shift the rest. */
const keyed = (key: string | undefined, value: unknown) =>
  (key === "warnings" || key === "notes") && Array.isArray(value)
    ? Object.fromEntries(value.map((remark: Fields) => [remark.code ?? remark.path, remark]))
    : value;

/** `unshared` names the fields and remarks that are passed over, as the engine that made the run did not give them. */
export function compareRuns(stored: ComputedRun, again: ComputedRun) {
  const isOtherEngine = stored.result.engineVersion !== again.result.engineVersion;
  const found: Difference[] = [];
  const unshared = new Set<string>();

  function compare(values: Pair<unknown>, place: Place): void {
    const { path, holders } = place;
    const [stated, derived] = [keyed(path.at(-1), values.stated), keyed(path.at(-1), values.derived)];
    const agrees = agreesByOwnRule({ stated, derived }, place);
    if (agrees === false) found.push({ path: path.join("."), stated, derived });
    if (agrees !== undefined) return;
    if (!isObject(stated) || !isObject(derived)) {
      found.push(...differences(stated, derived, path));
      return;
    }
    const isList = Array.isArray(derived) || path.at(-1) === "results";
    for (const key of new Set([...Object.keys(derived), ...Object.keys(stated)])) {
      // What only the stored run has could be anything, so it is never passed over.
      const isLacking = !(key in stated);
      if (isLacking && isOtherEngine && !isList && !ESSENTIAL.has(key)) {
        unshared.add([path.findLast((name) => Number.isNaN(Number(name))) ?? [], key].flat().join("."));
      } else {
        const inner = { path: [...path, key], holders: [{ stated, derived }, ...holders] };
        compare({ stated: stated[key], derived: derived[key] }, inner);
      }
    }
  }
  // As it would be stored.
  compare({ stated: stored, derived: JSON.parse(JSON.stringify(again)) }, { path: [], holders: [] });
  return { found, unshared };
}
