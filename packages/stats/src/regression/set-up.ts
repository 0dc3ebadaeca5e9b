import { discountOn } from "../methods/discounts";
import { sum } from "../numerics/special";
import { Remarks } from "../report/remarks";
import { Refusal } from "../schema/refusal";
import { ENGINE_VERSION } from "../version";
import { Design } from "./design";
import { kishSize } from "./pareto";
import { isComplete, readStudies, type Study } from "./participants";
import { termsOf } from "./terms";
import type { RegressionAnalysis, RegressionData, RegressionWarning, Weighting } from "./types";
import { weigh } from "./weighting";
import { counted } from "./words";

/** The share of the weights' population that the analysis may lack without a word. */
const MOST_LACKING = 0.1;

/** Weights that were fixed under a seal aim at everyone in the file, whom an analysis set can narrow. */
function checkPopulation({ people: all }: Study, { people }: Study, columns: string[]): RegressionWarning[] {
  const analysed = people.filter(isComplete).length;
  if (analysed >= (1 - MOST_LACKING) * all.length) return [];
  const message =
    `The history is weighted to ${counted(all.length, "current participant")}, of whom only ${analysed} are analysed. ` +
    "If the rest differ at baseline, the weights and their balance are for another population. Compare with adjustment in place of weights.";
  return [{ code: "otherPopulation", columns, message }];
}

/** Reads the cohorts, and weighs the history if that is asked for. */
export function prepare(analysis: RegressionAnalysis, data: RegressionData) {
  const remarks = new Remarks();
  const warnings: RegressionWarning[] = [];
  const { current, population, historical } = readStudies(analysis, data, warnings);
  const request = analysis.regression.weighting;
  const weighed = request && weigh(request, population, historical, remarks);
  const columns = request?.covariates.map(({ column }) => column) ?? [];
  if (weighed) warnings.push(...checkPopulation(population, current, columns), ...weighed.warnings);
  const common = { engineVersion: ENGINE_VERSION, warnings, notes: remarks.notes };
  return { current, historical, weighting: weighed?.weighting, remarks, common };
}

/** Each historical participant's weight, which is 0 for one who is not used, and the discount on it. */
function historyOf({ borrowing }: RegressionAnalysis, historical: Study[], weighting?: Weighting) {
  const studies = historical.map(({ people }, index) => {
    const discount = discountOn(borrowing, index);
    return people.map((person, i) => {
      const weight = isComplete(person) && discount > 0 ? (weighting?.studies[index]!.weights[i] ?? 1) : 0;
      return { ...person, weight, discount };
    });
  });
  // Those who are left, once outcomes are known, can have a smaller Kish size than their weights' sum.
  const weights = studies.flat().map(({ weight }) => weight);
  const factor = weighting && sum(weights) > 0 ? Math.min(kishSize(weights) / sum(weights), 1) : 1;
  for (const person of studies.flat()) person.weight *= factor;
  return studies;
}

/** All that comes before sampling. `discounted` are the weights of the design's history under the power prior. */
export function setUp(analysis: RegressionAnalysis, data: RegressionData) {
  const { outcome, covariates } = analysis.regression;
  if (!outcome)
    throw new Refusal([{ path: "regression.outcome", message: "Must be a column's name; it is missing." }]);
  const prepared = prepare(analysis, data);
  const studies = historyOf(analysis, prepared.historical, prepared.weighting);
  const history = studies.flat().filter(({ weight }) => weight > 0);
  const own = prepared.current.people.filter(isComplete).map((person) => ({ ...person, weight: 1 }));
  const design = new Design(
    analysis,
    termsOf(covariates, "regression.covariates", own, history),
    own,
    history,
  );
  const discounted = history.map(({ weight, discount }) => weight * discount);
  return { ...prepared, studies, design, discounted };
}
