import type { SimulationOptions } from "../../design/simulated-trials";
import { simulateDesign } from "../../design/simulation";
import { type Batch, type Outcomes, type Simulator, strengthOf } from "../../design/simulator";
import type { DesignResult } from "../../design/types";
import { formatFigure } from "../../format";
import { discountOn } from "../../methods/discounts";
import { sum } from "../../numerics/special";
import type { Borrowing } from "../../schema/types";
import { Design } from "../design";
import type { Likelihood } from "../likelihoods/likelihood";
import { Model } from "../model";
import { isComplete, readHistory } from "../participants";
import { fixedSlice, slicesOf } from "../slices";
import { termsOf } from "../terms";
import type { Cohort, RegressionWarning } from "../types";
import { normalProbabilities, Quadratic } from "./normal-posterior";
import { type DrawnTrial, Population } from "./population";
import { parseRegressionDesign } from "./schema";

/** A history with more rows holds the posterior near its own mode, where its expansion is as good as it is. */
const MANY_ROWS = 2000;

/** Throws a `Refusal`. */
export function regressionSimulator(input: unknown, historical: Cohort[]): Simulator {
  const { analysis, design: plan } = parseRegressionDesign(input);
  const { success, simulation } = plan;
  const { seed, overlap = 1 } = simulation!;
  const leftOut: RegressionWarning[] = [];
  const people = readHistory(analysis, historical, leftOut).flatMap((study, index) =>
    study.people.filter(isComplete).map((person) => ({ ...person, weight: 1, study: index })),
  );
  const controls = people.filter(({ treated }) => treated === 0);
  const design = new Design(
    analysis,
    termsOf(analysis.regression.covariates, "regression.covariates", controls, people),
    controls,
    people,
  );
  const { priors } = design.model();
  const fit = new Model(priors, design.likelihood(design.historyRows)).laplace();
  const population = new Population(design, fit.mode);
  const strength = strengthOf(success);

  function judgeOf(borrowing: Borrowing): (current: Likelihood, start: number[]) => number[] {
    const weight = Float64Array.from(people, ({ study }) => overlap * discountOn(borrowing, study));
    const exact = design.likelihood({ ...design.historyRows, weight });
    const precision = borrowing.method === "commensurate" ? borrowing.precision : 0;
    const isUnknown = typeof precision !== "number";
    const history = isUnknown || people.length > MANY_ROWS ? new Quadratic(exact, fit.mode) : exact;
    const gaps = borrowing.method === "commensurate" ? design.baselines : 0;
    return (current, start) => {
      const model = new Model(priors, isUnknown ? new Quadratic(current, start) : current, history, gaps);
      const slices = isUnknown
        ? slicesOf(model, precision, model.laplace((100 * design.priors.baseline.sd) ** -2, start))
        : [fixedSlice(model, precision, start)];
      return normalProbabilities(design, model, current, slices, success);
    };
  }

  function run(batch: Batch): Outcomes {
    const simulate = population.simulator(seed, batch);
    const judge = batch.borrowing && judgeOf(batch.borrowing);
    const outcomes: Outcomes = { own: [], alone: [], events: [], duration: [] };
    function add({ rows, phi, duration }: DrawnTrial) {
      const current = design.likelihood(rows);
      const model = new Model(priors, current);
      const alone = fixedSlice(model, 0, phi);
      if (judge) outcomes.own.push(strength(judge(current, alone.fit.mode)));
      if (batch.compares)
        outcomes.alone.push(strength(normalProbabilities(design, model, current, [alone], success)));
      outcomes.events.push(sum([...rows.y]));
      outcomes.duration.push(duration);
    }
    for (let index = 0; index < batch.count; index++) add(simulate(batch.first + index));
    return outcomes;
  }

  const weighted = `The propensity weights are taken to keep ${formatFigure(100 * overlap)}% of the history's size, whatever the drift.`;
  const drawn =
    design.terms.length > 0
      ? "Participants are drawn from the historical controls, with the slopes that the history gives their covariates, so drift is what the covariates do not explain."
      : "No characteristic is simulated, so drift is the difference from the history that the weights leave.";
  const bothArms =
    "The history's treated participants are borrowed too. A truth of no effect therefore conflicts with any effect " +
    "that the history shows, and the type I error can be far above the nominal one even with no drift in the controls.";
  return {
    history: population.history,
    variance: fit.factor[0]! ** -2,
    notes: [
      `${drawn} Each trial is judged by the normal approximation to its posterior.`,
      ...(people.length > controls.length ? [bothArms] : []),
      ...leftOut.map(({ message }) => message),
      ...(analysis.regression.weighting ? [weighted] : []),
    ],
    run,
  };
}

/** The operating characteristics of a trial that a regression will analyse. Throws a `Refusal`. */
export function evaluateRegressionDesign(
  input: unknown,
  historical: Cohort[],
  options: SimulationOptions = {},
): DesignResult {
  return simulateDesign(parseRegressionDesign(input).design, regressionSimulator(input, historical), options);
}
