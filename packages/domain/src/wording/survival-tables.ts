import {
  type ArmFigures,
  type Figure,
  formatFigure,
  type LandmarkFigures,
  type Quantiles,
  type SurvivalArm,
  type SurvivalInference,
  type SurvivalResult,
} from "@priorwork/stats/schema";
import { formatEstimate, formatRecorded, formatStatedPercent, withUnit } from "./figures";
import { capitalize, type Display, exposureUnit, parameterScale } from "./scales";
import { formatError } from "./survival";
import { intervalNames } from "./times";

/** A table of figures in words, for a screen and a document alike. Each row starts with its name. */
export type Grid = { title: string; columns: string[]; rows: (string[] | { group: string })[]; note: string };

const NONE = formatFigure(null);

type Drawn = Quantiles & { monteCarloError: Quantiles };

const estimateOf = (figures: Quantiles | undefined, factor = 1) =>
  figures?.median == null ? NONE : formatEstimate(figures, "median", factor);

function largestError(drawn: (Drawn | undefined)[], factor: number): Figure {
  const errors = drawn.flatMap((each) =>
    (["median", "lower", "upper"] as const).flatMap((name) => each?.monteCarloError[name] ?? []),
  );
  return errors.length > 0 ? factor * Math.max(...errors) : null;
}

const inUnit = (name: string, unit: string) => (unit ? `${name} (${unit})` : name);

/** The trial's own medians, which need no model. One that the curve never falls to is not reached. */
function observedMedians({ curves }: SurvivalResult, { unit }: Display): string {
  const medians = (["control", "treatment"] as const).flatMap((name) => {
    const median = curves?.observed[name]?.medianTime.median;
    if (median === undefined) return [];
    return `${name} ${median === null ? "not reached" : withUnit(formatFigure(median), { unit })}`;
  });
  return medians.length > 0 ? ` Kaplan–Meier medians of the current trial: ${medians.join("; ")}.` : "";
}

/** Medians, and survival and restricted means at each landmark, beside those without borrowing. */
export function survivalGrid(result: SurvivalResult, display: Display): Grid {
  const { model, control, treatment, noBorrowing, prior } = result;
  const borrows = model.borrowing.method !== "none";
  const sides: [string, SurvivalInference][] = control
    ? [[borrows ? "With borrowing" : "Result", result]]
    : [["Prior", { control: prior }]];
  if (borrows && noBorrowing) sides.push(["No borrowing", noBorrowing]);

  function row(name: string, read: (side: SurvivalInference) => Drawn | undefined, factor = 1): string[] {
    const drawn = sides.map(([, side]) => read(side));
    return [name, ...drawn.map((each) => estimateOf(each, factor)), formatError(largestError(drawn, factor))];
  }
  const arms = (read: (arm: ArmFigures) => Drawn | undefined, factor = 1) =>
    (treatment ? (["control", "treatment"] as const) : (["control"] as const)).map((name) =>
      row(capitalize(name), ({ [name]: arm }) => arm && read(arm), factor),
    );
  const measure = (index: number, name: Exclude<keyof LandmarkFigures, "time">, factor: number) => [
    ...arms(({ landmarks }) => landmarks[index]?.[name], factor),
    ...(treatment
      ? [row("Treatment minus control", ({ differences }) => differences?.[index]?.[name], factor)]
      : []),
  ];
  return {
    title: "Medians, survival and restricted means",
    columns: ["Quantity", ...sides.map(([name]) => name), "Monte Carlo error"],
    rows: [
      { group: inUnit("Median time to the event", display.unit) },
      ...arms(({ medianTime }) => medianTime),
      ...model.landmarks.flatMap((time, index) => {
        const at = withUnit(formatRecorded(time), display);
        return [
          { group: `Survival at ${at} (%)` },
          ...measure(index, "survival", 100),
          { group: inUnit(`Restricted mean survival up to ${at}`, display.unit) },
          ...measure(index, "restrictedMean", 1),
        ];
      }),
    ],
    note:
      `Medians and ${formatStatedPercent(model.level)} intervals from ${model.draws.toLocaleString("en")} independent draws; ` +
      "the error is the largest standard error among a row's figures. Survival is the share still without the event, " +
      "and the restricted mean is the average time without it up to the landmark." +
      (treatment ? " All assume proportional hazards." : "") +
      observedMedians(result, display),
  };
}

function countsOf(arms: SurvivalArm[], interval: number): string {
  const total = (field: keyof SurvivalArm) => arms.reduce((sum, arm) => sum + (arm[field][interval] ?? 0), 0);
  const exposure = total("exposure");
  return `${total("events")} / ${exposure >= 100 ? Math.round(exposure) : formatFigure(exposure)}`;
}

/** What the model sees of the data, and the control hazard that it makes of them. */
export function intervalGrid({ model, intervals, prior, control }: SurvivalResult, display: Display): Grid {
  const { historical, current = {} } = intervals;
  const data = Object.entries({
    History: historical,
    Control: current.control ? [current.control] : [],
    Treatment: current.treatment ? [current.treatment] : [],
  }).filter(([, arms]) => arms.length > 0);
  const hazards = [
    { name: "Prior hazard", figures: prior.hazards },
    ...(control ? [{ name: "Posterior hazard", figures: control.hazards }] : []),
  ];
  const counted = `Data are events / ${exposureUnit(display)}${historical.length > 1 ? `, with the ${historical.length} studies added up` : ""}, before any discount. `;
  const standIn =
    model.cutRule?.of === "current" && !intervals.current
      ? " These cut points stand in until the rule can be applied to the trial's outcomes."
      : "";
  return {
    title: "Events and hazards by interval",
    columns: [
      inUnit("Interval", display.unit),
      ...data.map(([name]) => name),
      ...hazards.map(({ name }) => name),
    ],
    rows: intervalNames(model.cuts).map((name, interval) => [
      name,
      ...data.map(([, arms]) => countsOf(arms, interval)),
      ...hazards.map(({ figures }) => estimateOf(figures[interval])),
    ]),
    note:
      (data.length > 0 ? counted : "") +
      `Hazards are the control arm's, in ${parameterScale(display).unit}: sampled medians and ${formatStatedPercent(model.level)} intervals.${standIn}`,
  };
}
