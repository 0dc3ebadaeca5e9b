import { suitsHazards, usesHistory } from "../methods/definitions";
import { discountList } from "../methods/discounts";
import { type Problem, Refusal } from "./refusal";
import type { Analysis } from "./types";

function* historyProblems({ borrowing, historical }: Analysis): Generator<Problem> {
  if (usesHistory(borrowing.method) && historical.length === 0) {
    const message = `Must hold at least one study for the method "${borrowing.method}"; got none.`;
    yield { path: "historical", message };
  }
  const given = discountList(borrowing)?.length ?? historical.length;
  if (given !== historical.length) {
    const message = `Must hold one discount for each of the ${historical.length} studies; got ${given}.`;
    yield { path: "borrowing.discount", message };
  }
}

function* endpointProblems({ endpoint, borrowing: { method } }: Analysis): Generator<Problem> {
  if (endpoint !== "timeToEvent" || suitsHazards(method)) return;
  yield {
    path: "borrowing.method",
    message: "Must be another method: this one has no form for a time to event.",
  };
}

function* weightProblems({ endpoint, borrowing }: Analysis): Generator<Problem> {
  const weight = borrowing.robust?.informativeWeight;
  if (endpoint !== "binary" || typeof weight !== "object" || weight.delta < 1) return;
  const message = `Must be a difference of probabilities, below 1; got ${weight.delta}.`;
  yield { path: "borrowing.robust.informativeWeight.delta", message };
}

function* currentProblems(analysis: Analysis): Generator<Problem> {
  const { endpoint, current = {}, variance } = analysis;
  const path = endpoint === "timeToEvent" ? "effectPrior" : "treatmentPrior";
  if (current.treatment && !analysis[path]) {
    yield { path, message: "Must be given when there is a treatment arm; it is missing." };
  }
  for (const [name, arm] of Object.entries(current)) {
    if (variance === "estimated" && arm && "sd" in arm && arm.n < 2) {
      const message = `Must be at least 2 when the variance is estimated; got ${arm.n}.`;
      yield { path: `current.${name}.n`, message };
    }
  }
}

/** The setting that keeps all history out of the prior, if one does. */
export function settingThatBorrowsNothing({ borrowing }: Pick<Analysis, "borrowing">): string | undefined {
  if (borrowing.method === "none") return "method";
  if (borrowing.robust?.informativeWeight === 0) return "robust.informativeWeight";
  const isAllZero =
    "discount" in borrowing && [borrowing.discount].flat().every((discount) => discount === 0);
  return isAllZero ? "discount" : undefined;
}

/** A verdict against a control that nothing informs would only be a verdict against a vague prior. */
function* singleArmProblems(analysis: Analysis): Generator<Problem> {
  const { current, success } = analysis;
  const setting = settingThatBorrowsNothing(analysis);
  if (!setting || !success || !current?.treatment || current.control) return;
  const message =
    "Must borrow something: with no current control arm, nothing else can judge the success rule.";
  yield { path: `borrowing.${setting}`, message };
}

function* thresholdProblems({
  contrast,
  thresholds,
  success = [],
  tipping = [],
}: Analysis): Generator<Problem> {
  if (contrast === "difference") return;
  const bounds = [
    ...thresholds.map((value, index) => ({ path: `thresholds.${index}`, value })),
    ...Object.entries({ success, tipping }).flatMap(([name, criteria]) =>
      criteria.flatMap(({ above, below }, index) => [
        { path: `${name}.${index}.above`, value: above },
        { path: `${name}.${index}.below`, value: below },
      ]),
    ),
  ];
  for (const { path, value } of bounds) {
    if (value !== undefined && value <= 0) {
      yield { path, message: `Must be positive for a ratio, where 1 means no effect; got ${value}.` };
    }
  }
}

/** The rules that span several fields. */
export function checkConsistency(analysis: Analysis): void {
  const problems = [
    ...endpointProblems(analysis),
    ...historyProblems(analysis),
    ...weightProblems(analysis),
    ...currentProblems(analysis),
    ...singleArmProblems(analysis),
    ...thresholdProblems(analysis),
  ];
  if (problems.length > 0) throw new Refusal(problems);
}
