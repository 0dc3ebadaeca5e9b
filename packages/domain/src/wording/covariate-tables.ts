import {
  type Figure,
  formatFigure,
  type RegressionReport,
  REGRESSION_LIMITS,
  type RowCounts,
  type Summary,
} from "@priorwork/stats/schema";
import { type AdjustedResult, convergenceInWords, termName } from "./covariate-findings";
import { baselineName, EFFECT_MEANINGS, type EffectKind, effectScale, hasOneEffect } from "./covariates";
import { formatEstimate, formatInterval, formatStatedPercent, withUnit } from "./figures";
import { claimInWords } from "./model";
import { armScale, axisLabel, capitalize, type Display, linkUnit, type Scale } from "./scales";
import { formatError } from "./survival";
import type { Grid } from "./survival-tables";
import { intervalNames, isUnbounded } from "./times";

type Fit = NonNullable<RegressionReport["noBorrowing"]>;
type Drawn = Summary & { monteCarloError: Summary };

const NONE = formatFigure(null);
const ERROR = "Monte Carlo error";

function fitsOf({ model, regression }: AdjustedResult): [name: string, fit: Fit][] {
  const { noBorrowing } = regression;
  const name = model.borrowing.method === "none" ? "Result" : "With borrowing";
  return noBorrowing
    ? [
        [name, regression],
        ["No borrowing", noBorrowing],
      ]
    : [[name, regression]];
}

/** Both effects and the standardized arms, beside those without borrowing. */
export function effectsGrid(result: AdjustedResult, display: Display): Grid {
  const { model } = result;
  const { target } = model.regression;
  const fits = fitsOf(result);
  function row(scale: Scale, read: (fit: Fit) => Drawn, isRatio = false) {
    const drawn = fits.map(([, fit]) => read(fit));
    const statistic = isRatio || drawn.some(({ mean }) => mean === null) ? "median" : "mean";
    const error = drawn[0]!.monteCarloError[statistic];
    return [
      `${axisLabel(scale)}, ${statistic}`,
      ...drawn.map((each) => formatEstimate(each, statistic, scale.factor)),
      formatError(error && error * scale.factor),
    ];
  }
  const effect = (kind: EffectKind) => [
    { group: `${capitalize(kind)} effect${kind === target ? ": the target" : ""}` },
    row(effectScale(kind, display, model), (fit) => fit[kind], result.regression[kind].logMean !== undefined),
  ];
  const arm = armScale(display, model);
  return {
    title: "Marginal and conditional effects",
    columns: ["Quantity", ...fits.map(([name]) => name), ERROR],
    rows: [
      ...effect(target),
      ...(hasOneEffect(display) ? [] : effect(target === "marginal" ? "conditional" : "marginal")),
      { group: "Each arm, standardized to the current trial" },
      ...(["control", "treatment"] as const).map((name) =>
        row({ ...arm, name: `${name} ${arm.name}` }, (fit) => fit[name]),
      ),
    ],
    note:
      `With ${formatStatedPercent(model.level)} intervals; the error is that of the first estimate. The marginal effect ${EFFECT_MEANINGS.marginal}. ` +
      `The conditional one ${EFFECT_MEANINGS.conditional}. ${hasOneEffect(display) ? "In this model the two are equal." : "The success rule judges the target alone."}`,
  };
}

/** Of a time to event: when half of each standardized arm has had the event. */
export function mediansGrid(
  { model, regression: { survival } }: AdjustedResult,
  display: Display,
): Grid | undefined {
  if (!survival) return undefined;
  const fits = survival.noBorrowing ? [survival, survival.noBorrowing] : [survival];
  const arms = ["control", "treatment"] as const;
  const isBeyond = fits.some((fit) =>
    arms.some((arm) => (fit[arm].medianTime.upper ?? Infinity) > survival.followUp),
  );
  const beyond = ` Nobody was followed past ${withUnit(formatFigure(survival.followUp), display)}, so a later figure assumes that the last interval's hazard goes on unchanged.`;
  return {
    title: "Median time to the event",
    columns: [
      `Arm${display.unit && ` (${display.unit})`}`,
      ...(survival.noBorrowing ? ["With borrowing", "No borrowing"] : ["Result"]),
      "Kaplan–Meier",
      ERROR,
    ],
    rows: arms.map((arm) => {
      const observed = survival.observed[arm]?.medianTime;
      return [
        capitalize(arm),
        ...fits.map(({ [arm]: { medianTime } }) =>
          isUnbounded(medianTime) ? "Not determined" : formatEstimate(medianTime, "median"),
        ),
        observed?.median === null ? "Not reached" : formatFigure(observed?.median ?? null),
        isUnbounded(survival[arm].medianTime)
          ? NONE
          : formatError(survival[arm].medianTime.monteCarloError.median),
      ];
    }),
    note: `Each arm is standardized to the current trial's participants, with a ${formatStatedPercent(model.level)} interval. The Kaplan–Meier median is the arm's own, without adjustment.${isBeyond ? beyond : ""}`,
  };
}

const meanAndSd = (drawn?: Drawn) =>
  drawn?.mean == null ? NONE : `${formatFigure(drawn.mean)} (${formatFigure(drawn.sd)})`;

function asRatio({ median, lower, upper }: Summary): string {
  const exp = (value: Figure) => (value === null || Math.abs(value) > 700 ? null : Math.exp(value));
  return formatEstimate({ median: exp(median), lower: exp(lower), upper: exp(upper) }, "median");
}

/** Every parameter, on the model's own scale. */
export function coefficientsGrid({ model, regression }: AdjustedResult, display: Display): Grid {
  const { coefficients, baseline, residualSd, borrowing, noBorrowing } = regression;
  const isLinear = display.endpoint === "continuous";
  const row = (name: string, own: Drawn, alone?: Drawn, ratio = NONE) => [
    name,
    meanAndSd(own),
    formatInterval(own),
    ...(isLinear ? [] : [ratio]),
    ...(noBorrowing ? [meanAndSd(alone)] : []),
    formatError(own.monteCarloError.mean),
  ];
  const intervals = model.cuts?.length
    ? intervalNames(model.cuts).map((name) => withUnit(name, display))
    : [];
  const nameAt = (index: number) => intervals[index] ?? capitalize(baselineName(display));
  return {
    title: "Coefficients",
    columns: [
      "Term",
      "Mean (SD)",
      `${formatStatedPercent(model.level)} interval`,
      ...(isLinear ? [] : [capitalize(effectScale("conditional", display).name)]),
      ...(noBorrowing ? ["No borrowing"] : []),
      ERROR,
    ],
    rows: [
      ...coefficients.map((own, index) => {
        const against =
          index === 0
            ? " against control"
            : own.reference === undefined
              ? ", per unit"
              : ` against ${own.reference}`;
        return row(termName(own) + against, own, noBorrowing?.coefficients[index], asRatio(own));
      }),
      { group: "A current control with the trial's mean characteristics" },
      ...baseline.map((own, index) => row(nameAt(index), own, noBorrowing?.baseline[index])),
      ...(residualSd
        ? [
            { group: "Spread around the regression" },
            row("Residual standard deviation", residualSd, noBorrowing?.residualSd),
          ]
        : []),
      ...(borrowing.discrepancy ? [{ group: "Current less historical" }] : []),
      ...(borrowing.discrepancy ?? []).map((own, index) => row(nameAt(index), own, undefined, asRatio(own))),
    ],
    note: `In ${linkUnit(display)}. A covariate's coefficient is an association with the others held fixed, and no effect of changing it. A mean that rests on a few extreme draws is not given.`,
  };
}

/** The largest that importance sampling can bear. */
const LARGEST_K = 0.7;
const whole = (count: number) => Math.floor(count).toLocaleString("en");

export function samplingGrid(result: AdjustedResult, display: Display): Grid {
  const fits = fitsOf(result);
  const row = (name: string, needed: string, read: (fit: Fit) => string) => [
    name,
    ...fits.map(([, fit]) => read(fit)),
    needed,
  ];
  const check = (
    name: keyof Fit["sampling"]["checks"],
    label: string,
    needed: string,
    read: (sampling: Fit["sampling"]) => string,
  ) =>
    row(label, needed, ({ sampling }) => `${read(sampling)}: ${sampling.checks[name] ? "passed" : "FAILED"}`);
  return {
    title: "Sampling and convergence",
    columns: ["Check", ...fits.map(([name]) => name), "Must be"],
    rows: [
      row("Draws", NONE, ({ sampling }) => whole(sampling.draws)),
      check(
        "effectiveDraws",
        "Effective draws",
        `At least ${whole(REGRESSION_LIMITS.effectiveDraws.least)}`,
        ({ effectiveDraws }) => whole(effectiveDraws),
      ),
      check("paretoK", "Pareto k", `At most ${LARGEST_K}`, ({ paretoK }) => formatFigure(paretoK, 2)),
      check("mode", "Posterior mode", "Found", ({ checks }) => (checks.mode ? "Found" : "Not found")),
      ...(result.decision?.criteria ?? []).map((criterion, index) =>
        row(`${ERROR} of P(${claimInWords(criterion, display)}), in points`, NONE, ({ decision }) => {
          const error = decision?.criteria[index]?.monteCarloError;
          return error === undefined ? NONE : formatError(100 * error);
        }),
      ),
    ],
    note:
      `${convergenceInWords(result)} Draws are independent and weighted by importance, so there are no chains to compare: ` +
      "Pareto k says whether a few of them carry too much weight. The seed comes from the inputs, so the same analysis always gives the same figures.",
  };
}

/** What became of every row. `studies` are the sources' names, in order. */
export function rowsGrid({ current, historical }: RegressionReport["rows"], studies: string[]): Grid {
  const row = (name: string, { given, otherArm, incomplete, unweighted, used }: RowCounts) => [
    name,
    ...[given, otherArm, incomplete, unweighted, used].map(whole),
  ];
  return {
    title: "What became of every participant",
    columns: ["Study", "Participants", "Arm not borrowed", "Value missing", "No weight", "Used"],
    rows: [
      row("Current trial", current),
      ...historical.map((counts, index) => row(studies[index] ?? `Study ${index + 1}`, counts)),
    ],
    note: "The first count follows any harmonization steps, and the others add up to it. Those with no weight were trimmed, or have a discount of 0.",
  };
}
