// A plain file's measurement or count. No name settles either, so each is only offered.
import type { Step } from "../kinds";
import {
  type Alternative,
  asked,
  codesOf,
  type Goal,
  type Seen,
  type Suggestion,
  wordsOf,
} from "./suggestion";
import { inUnit, isAge, possibleUnits, TIME_NAME, unitNamedBy } from "./times";

const BASELINE_NAME = /baseline|\b(base|bl|pre)\b/;
const EXPOSURE_NAME = /expos|duration|\b(at risk|py|pyrs?|pyears)\b/;

/** A longer list is harder than the step's own form. */
const MOST_OFFERED = 100;

const offered = (title: string, why: string, alternatives: Alternative[]) =>
  asked({ title, why, alternatives: alternatives.length <= MOST_OFFERED ? alternatives : [] });

const measuring = (column: string): Step => ({ step: "continuous", column });

export function plainMeasurement(numbers: Seen[]): Suggestion[] {
  const names = numbers
    .filter((column) => (column.distinct ?? Infinity) > 2 && !isAge(column))
    .map(({ name }) => name);
  const baselines = names.filter((name) => BASELINE_NAME.test(wordsOf(name)));
  const alternatives = names
    .filter((name) => !baselines.includes(name))
    .flatMap((column) => [
      { label: column, steps: [measuring(column)] },
      ...baselines.map((baseline): Alternative => {
        const as = `Change in ${column}`;
        return {
          label: `${column} minus ${baseline}`,
          steps: [{ step: "change", column, baseline, percent: false, as }, measuring(as)],
        };
      }),
    ]);
  return offered("Measurement", "The target's outcome, in the target's unit.", alternatives);
}

const isExposure = ({ name }: Seen) => TIME_NAME.test(wordsOf(name)) || EXPOSURE_NAME.test(wordsOf(name));

export function counts(numbers: Seen[], { exposureUnit }: Goal): Suggestion[] {
  const amounts = numbers.filter((column) => !isAge(column) && Number(column.min) >= 0);
  const tallies = amounts.filter((column) => !isExposure(column) && codesOf(column).every(Number.isInteger));
  const alternatives = tallies.flatMap(({ name: events }) =>
    amounts.filter(isExposure).flatMap((column): Alternative[] => {
      const label = `${events} over ${column.name}`;
      const count = (exposure: string): Step => ({
        step: "count",
        events,
        exposure,
        ...(exposureUnit && { unit: exposureUnit }),
      });
      if (!exposureUnit) return [{ label, steps: [count(column.name)] }];
      return possibleUnits(column, unitNamedBy(column)).map((unit) => ({
        label: `${label}, in ${unit}`,
        steps: inUnit(column.name, unit, exposureUnit, count),
      }));
    }),
  );
  const converted = exposureUnit ? `, which is summed in ${exposureUnit}` : "";
  return offered(
    "Count",
    `Each participant's number of events, over their time at risk${converted}.`,
    alternatives,
  );
}
