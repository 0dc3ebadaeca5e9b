import { type Arm, type EndpointKind, isTimesArm, sum, totalsOf } from "@priorwork/stats/schema";

/** The rough size of things, which is all that defaults take from the history. */
export type HistoryScale = {
  /** A typical proportion, rate, mean or effect. */
  centre?: number;
  /** Continuous and effect: the standard deviation of one observation. */
  observationSd?: number;
  /** An average study's size, by the names of an arm's fields. */
  size: Record<string, number | undefined>;
};

const USUAL_ARM = 100;
/** An estimate does not say how many observations it rests on. These bracket the square root of that number. */
const ROOT_OF_USUAL_SIZE = 10;
const ROOT_OF_LEAST_SIZE = 2;

const valuesOf = (studies: Arm[], name: string): number[] =>
  studies.flatMap((study) =>
    Object.entries(isTimesArm(study) ? totalsOf(study) : study).flatMap(([key, value]) =>
      key === name ? [value] : [],
    ),
  );

type Column = (name: string) => number[];
type Scaler = (column: Column, statedSd: number | undefined) => HistoryScale;

const average = (values: number[]) => (values.length > 0 ? sum(values) / values.length : undefined);
const usualSize = (column: Column) => Math.round(average(column("n")) ?? USUAL_ARM);

function eventsPer(column: Column, denominator: string): number | undefined {
  const total = sum(column(denominator));
  return total > 0 ? Math.max(sum(column("events")), 0.5) / total : undefined;
}

const SCALERS: Record<EndpointKind, Scaler> = {
  binary: (column) => ({ centre: eventsPer(column, "n"), size: { n: usualSize(column) } }),
  count: (column) => ({
    centre: eventsPer(column, "exposure"),
    size: { exposure: average(column("exposure")) ?? USUAL_ARM },
  }),
  timeToEvent: (column) => ({ centre: eventsPer(column, "exposure"), size: { n: usualSize(column) } }),
  continuous: (column, statedSd = 0) => {
    const sizes = column("n");
    const weighted = (values: number[]) =>
      sizes.length > 0
        ? sum(values.map((value, index) => value * (sizes[index] ?? 0))) / sum(sizes)
        : undefined;
    const sd =
      Math.max(Math.sqrt(weighted(column("sd").map((value) => value ** 2)) ?? 0), statedSd) || undefined;
    return { centre: weighted(column("mean")), observationSd: sd, size: { sd, n: sd && usualSize(column) } };
  },
  effect: (column, statedSd) => {
    const se = Math.max(0, ...column("se"));
    return {
      centre: average(column("estimate")),
      observationSd: Math.max(statedSd ?? ROOT_OF_USUAL_SIZE * se, ROOT_OF_LEAST_SIZE * se) || undefined,
      size: { se: average(column("se")) || undefined },
    };
  },
};

/** A stated standard deviation can widen the scale, but cannot narrow it below what the history shows. */
export const historyScale = (endpoint: EndpointKind, studies: Arm[], statedSd?: number): HistoryScale =>
  SCALERS[endpoint](
    (name) => valuesOf(studies, name),
    statedSd !== undefined && statedSd > 0 ? statedSd : undefined,
  );
