import { borrowedArm, borrowedName, figuresOf, historyLines, type OneParameter } from "./arms";
import { mixture, UPDATES } from "./rbest-parts";
import { number } from "./syntax";
import { weightLines } from "./weight";

/** Leaves draws of each parameter under its name. The `informative` lines set `prior`. */
export function rbestLines(analysis: OneParameter, informative: string[]): string[][] {
  const { endpoint, borrowing, treatmentPrior, current } = analysis;
  const draws = (name: string, prior: string, arm = current?.treatment) => {
    const [outcome = "", size = ""] = arm ? figuresOf(arm).map(number) : [];
    return `${name} <- rmix(${arm ? `postmix(${prior}, ${UPDATES[endpoint](outcome, size)})` : prior}, 1e6)`;
  };
  const own = borrowedArm(analysis);
  const name = borrowedName(analysis);
  return [
    ["set.seed(1)"],
    [...historyLines(analysis), ...informative],
    borrowing.robust
      ? [
          ...weightLines(analysis, ['centre <- summary(prior)[["mean"]]']),
          `vague <- ${mixture(analysis, borrowing.robust.vague)}`,
          "prior <- mixcombine(prior, vague, weight = c(weight, 1 - weight))",
        ]
      : [],
    [
      own ? draws(name, "prior", own) : `${name} <- rmix(prior, 1e6)`,
      ...(current?.treatment
        ? [`treatment_prior <- ${mixture(analysis, treatmentPrior!)}`, draws("treatment", "treatment_prior")]
        : []),
    ],
  ];
}
