import { crossings } from "../numerics/crossings";
import { probit } from "../numerics/special";
import { exceeds } from "../report/inference";
import { Refusal } from "../schema/refusal";
import type { Analysis, Criterion } from "../schema/types";
import { survivalExplorer } from "../survival/explorer";
import { explorer } from "./explorer";
import { dialsOf, rangesOf } from "./ranges";
import { smoothed } from "./smoothed";
import type { SweptAxis, AxisName, DecisionMap, VariableRange, TippingCurve } from "./types";

const CURVE_POINTS = 101;
const MAP_POINTS = 50;
/** Each point of a time-to-event map is an integration of its own. */
const SURVIVAL_MAP_POINTS = 21;

const explore = (analysis: Analysis, criteria: Criterion[]) =>
  (analysis.endpoint === "timeToEvent" ? survivalExplorer : explorer)(analysis, criteria);

const marginOf = (probability: number, criterion: Criterion) =>
  probit(probability) - probit(criterion.probability);

/** `path` names the field that asked for `vary`. */
function rangeFor(ranges: VariableRange[], vary: AxisName, path: string): VariableRange {
  const range = ranges.find((candidate) => candidate.vary === vary);
  if (range) return range;
  const message =
    ranges.length === 0
      ? "Must come with current data, real or hypothetical; there are none."
      : `Must be something that this analysis has (${ranges.map((each) => each.vary).join(", ")}); got "${vary}".`;
  throw new Refusal([{ path, message }]);
}

function valueAt({ from, to, logScale }: VariableRange, share: number): number {
  if (share === 1) return to;
  return logScale ? from * (to / from) ** share : from + (to - from) * share;
}

const shareOf = ({ from, to, logScale }: VariableRange, value: number) =>
  logScale ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);

function axisOver(range: VariableRange, points: number): SweptAxis {
  const values = Array.from({ length: points }, (_, index) => valueAt(range, index / (points - 1)));
  return { ...range, values: range.whole ? [...new Set(values.map(Math.round))] : values };
}

function curveOver(analysis: Analysis, range: VariableRange, criteria: Criterion[]): TippingCurve {
  const { vary } = range;
  const axis = axisOver(range, CURVE_POINTS);
  const probabilitiesAt = explore(analysis, criteria);
  const at = (value: number) => probabilitiesAt({ [vary]: value });
  const isMet = (value: number) =>
    at(value).every((probability, index) => exceeds(probability, criteria[index]!.probability));

  const dial = dialsOf(analysis).find((each) => each.vary === vary);
  // Each value of a method's own setting is a new prior, and the curve is nearly always smooth in it.
  const quick = dial && smoothed((share) => at(valueAt(range, share)));
  const scan = (value: number) => quick?.(shareOf(range, value)) ?? at(value);
  const scanned = [...new Set([...axis.values, ...(dial?.detail ?? [])])].sort((a, b) => a - b);
  const found = criteria.map((criterion, index) => {
    const marginBy = (source: typeof at) => (value: number) => marginOf(source(value)[index]!, criterion);
    return crossings(marginBy(at), scanned, marginBy(scan));
  });

  // Between neighbouring crossings no criterion changes, so one look decides each stretch.
  const edges = [...new Set(found.flat())].sort((a, b) => a - b);
  const stretches = [
    isMet(range.from),
    ...edges.map((edge, index) =>
      isMet(index + 1 < edges.length ? (edge + edges[index + 1]!) / 2 : range.to),
    ),
  ];
  const rows = axis.values.map(scan);
  return {
    ...axis,
    probabilities: criteria.map((_, index) => rows.map((row) => row[index]!)),
    crossings: found,
    tips: edges.flatMap((value, index) =>
      stretches[index] === stretches[index + 1] ? [] : [{ value, metAbove: stretches[index + 1]! }],
    ),
    metAtStart: stretches[0]!,
  };
}

/** The crossings that a valid analysis's `tipping` field asks for. */
export function tippingPoints(analysis: Analysis): number[][] | undefined {
  if (!analysis.tipping) return undefined;
  const ranges = rangesOf(analysis);
  return analysis.tipping.map(
    (request, index) =>
      curveOver(analysis, rangeFor(ranges, request.vary, `tipping.${index}.vary`), [request]).crossings[0]!,
  );
}

function ruleOf({ success }: Analysis): Criterion[] {
  if (success) return success;
  throw new Refusal([
    { path: "success", message: "Must be given, to have a decision to test; it is missing." },
  ]);
}

export function curveOf(analysis: Analysis, vary: AxisName): TippingCurve {
  const settings = rangesOf(analysis).filter((range) => !range.whole);
  return curveOver(analysis, rangeFor(settings, vary, "vary"), ruleOf(analysis));
}

export function mapOf(analysis: Analysis, across: AxisName, down: AxisName): DecisionMap {
  const criteria = ruleOf(analysis);
  const ranges = rangesOf(analysis);
  const points = analysis.endpoint === "timeToEvent" ? SURVIVAL_MAP_POINTS : MAP_POINTS;
  const x = axisOver(rangeFor(ranges, across, "x"), points);
  const y = axisOver(
    rangeFor(
      ranges.filter(({ vary }) => vary !== across),
      down,
      "y",
    ),
    points,
  );
  const probabilitiesAt = explore(analysis, criteria);
  const cells = y.values.map((yValue) =>
    x.values.map((xValue) =>
      probabilitiesAt({ [across]: xValue, [down]: yValue })
        .map((probability, index) => ({ probability, margin: marginOf(probability, criteria[index]!) }))
        .reduce((nearest, cell) => (cell.margin < nearest.margin ? cell : nearest)),
    ),
  );
  return {
    x,
    y,
    probability: cells.map((row) => row.map(({ probability }) => probability)),
    margin: cells.map((row) => row.map(({ margin }) => margin)),
  };
}
