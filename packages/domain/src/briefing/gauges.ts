import { formatFigure, formatProbability, isSurvival, type Model, type Result } from "@priorwork/stats";
import {
  controlScale,
  type Display,
  distanceScale,
  formatEstimate,
  formatInterval,
  formatStatedPercent,
  formatValue,
  isAdjusted,
  isUnbounded,
  sampleSizeUnit,
  withUnit,
} from "../wording";
import { type Consequence, informativePart, type Planned } from "./attempt";

type Gauge = Pick<Consequence, "term" | "meaning"> & {
  read: (result: Result, planned: Planned) => string | undefined;
};

/** A figure at any level but `level` names its own. */
export function gaugesOf(display: Display, { level, landmarks }: Model): Gauge[] {
  const scale = controlScale(display, { landmarks });
  const atLevel = ({ model }: Result, text: string) =>
    model.level === level ? text : `${text} (${formatStatedPercent(model.level)} sure)`;
  const sure = `${formatStatedPercent(level)} sure`;
  const rangeOf = (result: Result) =>
    result.prior.lower === null
      ? "Any value"
      : atLevel(result, withUnit(formatInterval(result.prior, scale.factor), scale));
  return [
    {
      term: `Expected ${scale.name}`,
      meaning: "It is as likely to be higher as lower.",
      read: ({ prior }) => (prior.median === null ? undefined : formatValue(prior.median, scale)),
    },
    {
      term: "Its likely range",
      meaning: `${sure}. Narrower is a stronger assumption.`,
      read: rangeOf,
    },
    {
      term: "Its likely range, if the history applies",
      read(_, planned) {
        const part = informativePart(planned);
        return part && rangeOf(part);
      },
    },
    {
      term: "Expected median time to the event, on control",
      meaning: `With its likely range, in ${display.unit}.`,
      read: (result) =>
        isSurvival(result) && !isUnbounded(result.prior.medianTime)
          ? atLevel(result, formatEstimate(result.prior.medianTime, "median"))
          : undefined,
    },
    {
      term: "What the prior is worth",
      meaning: "Its effective sample size.",
      read({ ess: { elir, elirOf, moment } }, { plan }) {
        if (isAdjusted(plan.model)) return "Known once it is fitted";
        const size = elir ?? moment;
        const way = elir === null ? ", by moments" : elirOf ? ", by its fitted mixture" : "";
        return size === null ? undefined : `${formatFigure(size)} ${sampleSizeUnit(display)}${way}`;
      },
    },
    {
      term: "What would be borrowed",
      meaning: "At the planned size, over the outcomes that the history predicts.",
      read({ curves, model }, { plan }) {
        if (!curves?.borrowed || isAdjusted(plan.model) || model.borrowing.method === "none")
          return undefined;
        const { mean, maximum } = curves.borrowed;
        return `${formatFigure(mean)} ${sampleSizeUnit(display)} on average, at most ${formatFigure(maximum)}`;
      },
    },
    {
      term: "Largest likely gap to the true historical value",
      meaning: `${sure}, if the history applies.`,
      read(result) {
        const within = result.borrowing.implied?.within;
        return within == null ? undefined : atLevel(result, formatValue(within, distanceScale(display)));
      },
    },
    {
      term: "Largest likely ratio to the true historical rate of events",
      meaning: `${sure}, if the history applies.`,
      read(result) {
        const ratio = Math.exp((isSurvival(result) && result.borrowing.discrepancy?.upper) || Infinity);
        return Number.isFinite(ratio) ? atLevel(result, formatFigure(ratio)) : undefined;
      },
    },
    {
      term: "Chance given to values that the team calls implausible",
      read: ({ priorMass }) =>
        priorMass?.implausible === undefined ? undefined : formatProbability(priorMass.implausible),
    },
  ];
}
