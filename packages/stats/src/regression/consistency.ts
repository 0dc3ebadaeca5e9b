import { oneOf } from "../schema/fields";
import type { Problem } from "../schema/refusal";
import { FAMILIES } from "./families";
import type { Code, RegressionAnalysis } from "./types";
import { columnUses } from "./uses";
import { quote } from "./words";

type Demand = (path: string, requirement: string, value: unknown) => void;

function checkOutcome(
  { endpoint, regression, cuts = [], ...rest }: RegressionAnalysis,
  demand: Demand,
): void {
  const { outcome, time, exposure, treatment, weighting } = regression;
  const isTimed = endpoint === "timeToEvent";
  const misplaced = {
    "regression.exposure": endpoint === "count" ? undefined : exposure,
    ...(!isTimed && { "regression.time": time, cuts: cuts[0], landmark: rest.landmark }),
  };
  for (const [path, value] of Object.entries(misplaced))
    if (value !== undefined) demand(path, `left out for the endpoint "${endpoint}"`, value);
  cuts.forEach((cut, index) => {
    if (cut <= (cuts[index - 1] ?? 0)) demand(`cuts.${index}`, "above the cut before it", cut);
  });
  const keepApart = (path: string, codes: Code[] = [], others: Code[] = []) => {
    const shared = codes.find((code) => others.includes(code));
    if (shared !== undefined) demand(path, "codes that the other list does not hold", shared);
  };
  keepApart("regression.treatment.treatment", treatment.treatment, treatment.control);
  if (!outcome) {
    if (!weighting)
      demand("regression.outcome", "a column's name, unless only weights are wanted", undefined);
    return;
  }
  keepApart("regression.outcome.nonEvent", outcome.nonEvent, outcome.event);
  if (isTimed && time === undefined) demand("regression.time", "the column of times", undefined);
  for (const list of ["event", "nonEvent"] as const) {
    const path = `regression.outcome.${list}`;
    if (isTimed && !outcome[list]) demand(path, "a list of codes, since 1 often means censored", undefined);
    if (!isTimed && endpoint !== "binary" && outcome[list])
      demand(path, "left out for a number", outcome[list]);
  }
}

function checkColumns(analysis: RegressionAnalysis, demand: Demand): void {
  const { treatment, outcome, time, covariates, weighting } = columnUses(analysis);
  const others = [treatment, outcome, time].filter((use) => use !== undefined);
  const repeats = [covariates, weighting].map((list) =>
    [...others, ...list].flatMap((use, _, uses) => {
      const first = uses.find(({ column }) => column.toLowerCase() === use.column.toLowerCase())!;
      return first === use ? [] : { ...use, first };
    }),
  );
  // The weighting's covariates are by default the model's, and one mistake is reported once.
  for (const { path, column, first } of repeats.find((list) => list.length > 0) ?? [])
    demand(path, `another column than ${first.path}`, column);
}

function checkWeighting({ regression, borrowing }: RegressionAnalysis, demand: Demand): void {
  const { weighting, historicalArms } = regression;
  if (!weighting) return;
  if (borrowing.method !== "power")
    demand("borrowing.method", '"power", which the weights feed', borrowing.method);
  if (historicalArms !== "control")
    demand("regression.historicalArms", '"control", since only controls are weighted', historicalArms);
  if (weighting.covariates.length === 0)
    demand("regression.weighting.covariates", "a list of at least one baseline column", undefined);
}

function checkScale(
  { endpoint, regression, contrast, thresholds, success = [] }: RegressionAnalysis,
  demand: Demand,
): void {
  const family = FAMILIES[endpoint];
  const allowed = regression.target === "conditional" ? [family.conditional] : family.contrasts;
  if (!allowed.includes(contrast))
    demand("contrast", `${oneOf(allowed)} for this endpoint's ${regression.target} effect`, contrast);
  if (contrast === "difference") return;
  const bounds = [
    ...thresholds.map((value, index) => [`thresholds.${index}`, value] as const),
    ...success.flatMap((criterion, index) =>
      (["above", "below"] as const).map((side) => [`success.${index}.${side}`, criterion[side]] as const),
    ),
  ];
  for (const [path, value = 1] of bounds)
    if (value <= 0) demand(path, `positive, since the contrast is ${quote(contrast)}`, value);
}

/** What is wrong between fields that are each valid. */
export function inconsistencies(analysis: RegressionAnalysis): Problem[] {
  const problems: Problem[] = [];
  const demand: Demand = (path, requirement, value) => {
    const found = value === undefined ? "it is missing" : `got ${JSON.stringify(value)}`;
    problems.push({ path, message: `Must be ${requirement}; ${found}.` });
  };
  for (const check of [checkOutcome, checkColumns, checkWeighting, checkScale]) check(analysis, demand);
  return problems;
}
