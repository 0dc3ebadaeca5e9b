import type { ContrastName, EndpointKind, Model } from "@priorwork/stats/schema";
import { toField } from "../plan/parse-number";
import type { Measure } from "../plan/types";

/** A measure, and whether a binary one is shown in percent. */
export type Display = Measure & { percent?: boolean };

/** As documents, reviews and comparisons show every risk. */
export const inPercent = (measure: Measure): Display => ({ ...measure, percent: true });

/** How a quantity is shown: its value times `factor`, in `unit`. */
export type Scale = { name: string; unit: string; factor: number };

const PARAMETERS: Record<EndpointKind, string> = {
  binary: "risk",
  count: "rate",
  continuous: "mean",
  effect: "effect",
  timeToEvent: "hazard",
};

/** The standard normal quantile that leaves 95% in the middle. */
export const REACH = 1.959963984540054;

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "patient-years" gives "patient-year"; "100 patient-years" stays. */
const singular = (unit: string) => (/\d/.test(unit) ? unit : unit.replace(/s$/, ""));

/** The borrowed parameter: an arm's risk, rate, mean or hazard, or the effect. */
export function parameterScale({ endpoint, better, unit, percent }: Display): Scale {
  const name = endpoint === "binary" && better === "higher" ? "response rate" : PARAMETERS[endpoint];
  if (endpoint === "binary") return { name, unit: percent ? "%" : "proportion", factor: percent ? 100 : 1 };
  if (endpoint === "count")
    return { name, unit: `events per ${singular(unit) || "unit of exposure"}`, factor: 1 };
  if (endpoint === "timeToEvent")
    return { name, unit: `events per ${singular(exposureUnit({ endpoint, unit }))}`, factor: 1 };
  return { name, unit, factor: 1 };
}

/** The same, named as the thing that is borrowed: "control risk", "treatment effect". */
export function borrowedScale(display: Display): Scale {
  const scale = parameterScale(display);
  return { ...scale, name: `${display.endpoint === "effect" ? "treatment" : "control"} ${scale.name}` };
}

type Landmarks = Pick<Model, "landmarks">;

const timeInWords = (time: number, { unit }: Display) =>
  unit ? `${toField(time, 5)} ${time === 1 ? singular(unit) : unit}` : `time ${toField(time, 5)}`;

/** What a result's `prior`, `control` and `treatment` are of. No one hazard describes an arm, so there it is survival. */
export function armScale(display: Display, { landmarks: [time] = [] }: Landmarks = {}): Scale {
  if (display.endpoint !== "timeToEvent") return parameterScale(display);
  const at = time === undefined ? "the landmark" : timeInWords(time, display);
  return { name: `survival at ${at}`, unit: "%", factor: 100 };
}

/** The same, named as `borrowedScale` names it: "control risk", "control survival at 12 months". */
export function controlScale(display: Display, model?: Landmarks): Scale {
  if (display.endpoint !== "timeToEvent") return borrowedScale(display);
  const scale = armScale(display, model);
  return { ...scale, name: `control ${scale.name}` };
}

/** Sampled survival is given by its median everywhere, so that a headline, a table and a curve agree. */
export const armStatistic = ({ endpoint }: Measure): "mean" | "median" =>
  endpoint === "timeToEvent" ? "median" : "mean";

/** What an exposure is counted in. */
export function exposureUnit({ endpoint, unit }: Pick<Measure, "endpoint" | "unit">): string {
  if (endpoint !== "timeToEvent") return unit;
  return unit ? `person-${unit}` : "person-time units";
}

/** A distance between two values of the parameter. */
export function distanceScale(display: Display): Scale {
  const { unit, factor } = parameterScale(display);
  return {
    name: `${PARAMETERS[display.endpoint]} difference`,
    unit: unit === "%" ? "percentage points" : unit,
    factor,
  };
}

export function contrastScale(display: Display): Scale {
  if (display.endpoint === "effect") return borrowedScale(display);
  const scales: Record<ContrastName, Scale> = {
    difference: distanceScale(display),
    ratio: { name: `${PARAMETERS[display.endpoint]} ratio`, unit: "", factor: 1 },
    oddsRatio: { name: "odds ratio", unit: "", factor: 1 },
  };
  return scales[display.contrast];
}

/** The unit of the scale on which a commensurate prior is normal. */
export function linkUnit({ endpoint, unit }: Measure): string {
  if (endpoint === "binary") return "log odds";
  if (endpoint === "timeToEvent") return "log hazard";
  return endpoint === "count" ? "log rate" : unit || "units";
}

/** The parameter's value after a move on the link scale. */
export function movedOnLink({ endpoint }: Measure, from: number, by: number): number {
  if (endpoint === "binary") return from / (from + (1 - from) * Math.exp(-by));
  return endpoint === "count" || endpoint === "timeToEvent" ? from * Math.exp(by) : from + by;
}

/** What an effective sample size counts. */
export function sampleSizeUnit({ endpoint, unit }: Measure): string {
  if (endpoint === "timeToEvent") return "events";
  return endpoint === "count" ? unit || "units of exposure" : "participants";
}

export const precisionUnit = (measure: Measure): string => `1/(${linkUnit(measure)})²`;

export const axisLabel = ({ name, unit }: Scale): string => capitalize(unit ? `${name} (${unit})` : name);
