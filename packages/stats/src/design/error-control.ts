import { FLAT } from "../distributions/distribution";
import { formatProbability } from "../format";
import { METHODS } from "../methods";
import type { Dial } from "../methods/method";
import { Refusal } from "../schema/refusal";
import type { Borrowing, Criterion } from "../schema/types";
import { DriftProfile, historyOf, spanOf } from "./drift";
import { firstTrue } from "./first-true";
import { mainCriteria, nullEffects } from "./nulls";
import { type OnProgress, tries } from "./progress";
import { outcomeSpread } from "./sampling";
import { observe, type Trial, trialOf } from "./trial";
import { assume, chancesOf } from "./truths";
import type { Answers, BorrowingSetting, Design, ErrorLimit, Questions } from "./types";

/** A bound is found to four decimals. */
const BOUND_STEPS = 10_000;
const BOUND_TRIES = 18;
/** A setting is tried at this many places, from the most borrowing down, and then narrowed to three digits. */
const SCAN = 20;
const HALVINGS = 10;

function worstError(design: Design, trial: Trial, limit: ErrorLimit, path: string) {
  const nulls = nullEffects(design.success);
  const span = spanOf(design, trial, limit, nulls, path);
  return (own: Trial, criteria: Criterion[]) =>
    new DriftProfile(own, criteria, span, nulls, path).worst().typeOneError;
}

const successOf = (design: Design, trial: Trial, criteria: Criterion[]) =>
  chancesOf(
    trial,
    criteria,
    design.truths.map((truth) => assume(trial, truth)),
    "truths",
  );

/** A higher bound can only shrink the region of success, so the lowest that holds is found by bisection. */
export function solveBound(
  design: Design,
  trial: Trial,
  limit: ErrorLimit,
  onProgress: OnProgress,
): Answers["bound"] {
  const main = mainCriteria(design.success);
  const errorOf = worstError(design, trial, limit, "solve.bound");
  const ruleAt = (steps: number) =>
    design.success.map((own, index) =>
      main.includes(index) ? { ...own, probability: steps / BOUND_STEPS } : own,
    );
  const countTry = tries(BOUND_TRIES, onProgress);
  function holds(steps: number) {
    countTry();
    return errorOf(trial, ruleAt(steps)) <= limit.typeOneError;
  }
  const highest = BOUND_STEPS - 1;
  if (!holds(highest)) {
    const error = formatProbability(errorOf(trial, ruleAt(highest)), limit.typeOneError);
    return {
      reason: `Even a bound of 99.99% leaves a type I error of ${error}. Borrow less, or allow for less drift.`,
    };
  }
  const steps = firstTrue(holds, Math.round(BOUND_STEPS * (1 - limit.typeOneError)), 1, highest);
  const criteria = ruleAt(steps);
  return {
    criteria: main,
    probability: steps / BOUND_STEPS,
    typeOneError: errorOf(trial, criteria),
    success: successOf(design, trial, criteria),
  };
}

function dialFor(design: Design, trial: Trial, vary: BorrowingSetting): Dial<Borrowing> {
  const { borrowing } = design;
  const { robust } = borrowing;
  if (vary === "informativeWeight" && robust) {
    const set = (spec: Borrowing, value: number) => ({
      ...spec,
      robust: { ...robust, informativeWeight: value },
    });
    return { from: 0, to: 1, logScale: false, set };
  }
  const { endpoint } = trial;
  const size = (trial.control ?? trial.treatment)!;
  const centre = endpoint.link.toLink(historyOf(design, trial)?.centre ?? 0);
  const { scale } = observe(endpoint, size, outcomeSpread(endpoint, size, centre).mean).shape.landmarks[0]!;
  const dial = METHODS[borrowing.method].dials?.(borrowing, scale * scale)[vary];
  if (dial) return dial;
  const message = `Must be a setting of this prior; got "${vary}".`;
  throw new Refusal([{ path: "solve.borrowing.vary", message }]);
}

/** The error need not rise steadily with borrowing, so the search comes down from the most that there is. */
export function solveBorrowing(
  design: Design,
  trial: Trial,
  question: NonNullable<Questions["borrowing"]>,
  onProgress: OnProgress,
): Answers["borrowing"] {
  const { vary, typeOneError: limit } = question;
  const dial = dialFor(design, trial, vary);
  const errorOf = worstError(design, trial, question, "solve.borrowing");
  const [least, most] = vary === "heterogeneityScale" ? [dial.to, dial.from] : [dial.from, dial.to];
  const countTry = tries(SCAN + HALVINGS + 1, onProgress);
  function attempt(share: number) {
    const exact = dial.logScale ? least * (most / least) ** share : least + (most - least) * share;
    const value = Number(exact.toPrecision(3));
    const changed = {
      ...design,
      borrowing: { robust: design.borrowing.robust, ...dial.set(design.borrowing, value) },
    };
    const own = trialOf(changed, vary === "informativeWeight" ? trial.informative : undefined);
    countTry();
    const isUsable = own.control !== undefined || (own.prior !== FLAT && share > 0);
    return { share, value, trial: own, typeOneError: isUsable ? errorOf(own, design.success) : 1 };
  }

  let held = attempt(1);
  let lowest = held.typeOneError;
  for (let place = SCAN - 1; held.typeOneError > limit && place >= 0; place--) {
    held = attempt(place / SCAN);
    lowest = Math.min(lowest, held.typeOneError);
  }
  if (held.typeOneError > limit) {
    const error = formatProbability(lowest, limit);
    return {
      reason: `No amount of borrowing keeps to this limit; the lowest type I error was ${error}. Raise the success bound.`,
    };
  }
  for (let step = 0.5 / SCAN, round = 0; held.share < 1 && round < HALVINGS; step /= 2, round++) {
    const next = attempt(held.share + step);
    if (next.typeOneError <= limit) held = next;
  }
  const { value, typeOneError } = held;
  return { vary, value, typeOneError, success: successOf(design, held.trial, design.success) };
}
