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
import { type Display, exposureUnit, parameterScale } from "./scales";
import { formatError } from "./survival";
import { intervalNames, isUnbounded } from "./times";

/** A table of figures in words, for a screen and a document alike. Each row starts with its name. */
export type Grid = { title: string; columns: string[]; rows: (string[] | { group: string })[]; note: string };

const NONE = formatFigure(null);

type Drawn = Quantiles & { monteCarloError: Quantiles };

const estimateOf = (figures: Quantiles | undefined, factor = 1) =>
  figures?.median == null ? NONE : formatEstimate(figures, "median", factor);

/** Of a time or a hazard, of which a weak prior or an interval without events says next to nothing. */
const positiveOf = (figures: Quantiles | undefined) =>
  figures && isUnbounded(figures) ? "Not determined" : estimateOf(figures);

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
export function survivalGrid(result: SurvivalResult, display: Display): Grid | undefined {
  const { model, control, treatment, noBorrowing, prior } = result;
  const borrows = model.borrowing.method !== "none";
  if (!borrows && !control) return undefined;
  const sides: [string, SurvivalInference][] = control
    ? [[borrows ? "With borrowing" : "Result", result]]
    : [["Prior", { control: prior }]];
  if (borrows && noBorrowing) sides.push(["No borrowing", noBorrowing]);

  function row(
    name: string,
    read: (side: SurvivalInference) => Drawn | undefined,
    factor?: number,
  ): string[] {
    const drawn = sides.map(([, side]) => read(side));
    const shown = factor ? drawn : drawn.filter((each) => each && !isUnbounded(each));
    const cells = drawn.map((each) => (factor ? estimateOf(each, factor) : positiveOf(each)));
    return [name, ...cells, formatError(largestError(shown, factor ?? 1))];
  }
  /** With one arm, a quantity needs only one row. */
  const quantity = (name: string, read: (arm: ArmFigures) => Drawn | undefined, factor?: number) => {
    const ofControl = (label: string) => row(label, (side) => side.control && read(side.control), factor);
    if (!treatment) return [ofControl(name)];
    return [
      { group: name },
      ofControl("Control"),
      row("Treatment", (side) => side.treatment && read(side.treatment), factor),
    ];
  };
  const atLandmark = (
    name: string,
    index: number,
    measure: Exclude<keyof LandmarkFigures, "time">,
    factor: number,
  ) => [
    ...quantity(name, ({ landmarks }) => landmarks[index]?.[measure], factor),
    ...(treatment ? [row("Difference", ({ differences }) => differences?.[index]?.[measure], factor)] : []),
  ];
  return {
    title: `Medians, survival and restricted means${treatment ? "" : " of the control arm"}`,
    columns: ["Quantity", ...sides.map(([name]) => name), "Monte Carlo error"],
    rows: [
      ...quantity(inUnit("Median time to the event", display.unit), ({ medianTime }) => medianTime),
      ...model.landmarks.flatMap((time, index) => {
        const at = withUnit(formatRecorded(time), display);
        return [
          ...atLandmark(`Survival at ${at} (%)`, index, "survival", 100),
          ...atLandmark(
            inUnit(`Restricted mean survival up to ${at}`, display.unit),
            index,
            "restrictedMean",
            1,
          ),
        ];
      }),
    ],
    note:
      `Medians and ${formatStatedPercent(model.level)} intervals from ${model.draws.toLocaleString("en")} independent draws; ` +
      "the error is the largest standard error among a row's figures. Survival is the share still without the event, " +
      "and the restricted mean is the average time without it up to the landmark." +
      (treatment
        ? " Differences are treatment minus control, and all figures assume proportional hazards."
        : "") +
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
      ...hazards.map(({ figures }) => positiveOf(figures[interval])),
    ]),
    note:
      (data.length > 0 ? counted : "") +
      `Hazards are the control arm's, in ${parameterScale(display).unit}: sampled medians and ${formatStatedPercent(model.level)} intervals.${standIn}`,
  };
}
