import { FLAT } from "../distributions/distribution";
import { formatProbability } from "../format";
import { METHODS } from "../methods";
import { type BorrowingSetting, dialOf } from "../methods/definitions";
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
import type { Answers, Design, ErrorLimit, Questions } from "./types";

/** A bound is found to four decimals. */
const BOUND_STEPS = 10_000;
const BOUND_TRIES = 18;
/** A setting is tried at so many places, from the most borrowing down, and then narrowed to three digits. */
const BORROWING_SEARCH = { scan: 20, halvings: 10 };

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
export function searchBound(
  stated: Criterion[],
  limit: ErrorLimit,
  onProgress: OnProgress,
  under: { worstError(rule: Criterion[]): number; success(rule: Criterion[]): number[] },
): Answers["bound"] {
  const main = mainCriteria(stated);
  const ruleAt = (steps: number) =>
    stated.map((own, index) => (main.includes(index) ? { ...own, probability: steps / BOUND_STEPS } : own));
  const countTry = tries(BOUND_TRIES, onProgress);
  function holds(steps: number) {
    countTry();
    return under.worstError(ruleAt(steps)) <= limit.typeOneError;
  }
  const highest = BOUND_STEPS - 1;
  if (!holds(highest)) {
    const error = formatProbability(under.worstError(ruleAt(highest)), limit.typeOneError);
    return {
      reason: `Even a bound of 99.99% leaves a type I error of ${error}. Borrow less, or allow for less drift.`,
    };
  }
  const steps = firstTrue(holds, Math.round(BOUND_STEPS * (1 - limit.typeOneError)), 1, highest);
  const criteria = ruleAt(steps);
  return {
    criteria: main,
    probability: steps / BOUND_STEPS,
    typeOneError: under.worstError(criteria),
    success: under.success(criteria),
  };
}

export function solveBound(
  design: Design,
  trial: Trial,
  limit: ErrorLimit,
  onProgress: OnProgress,
): Answers["bound"] {
  const errorOf = worstError(design, trial, limit, "solve.bound");
  return searchBound(design.success, limit, onProgress, {
    worstError: (rule) => errorOf(trial, rule),
    success: (rule) => successOf(design, trial, rule),
  });
}

/** `variance` is that of the control arm's estimate, on the link scale. */
export function dialFor(
  borrowing: Borrowing,
  vary: BorrowingSetting,
  variance: () => number,
): Dial<Borrowing> {
  const { robust } = borrowing;
  if (vary === "informativeWeight" && robust) {
    const set = (spec: Borrowing, value: number) => ({
      ...spec,
      robust: { ...robust, informativeWeight: value },
    });
    return { from: 0, to: 1, logScale: false, set };
  }
  const dial = vary === dialOf(borrowing.method) && METHODS[borrowing.method].dial?.(borrowing, variance());
  if (dial) return dial;
  const message = `Must be a setting of this prior; got "${vary}".`;
  throw new Refusal([{ path: "solve.borrowing.vary", message }]);
}

type Question = NonNullable<Questions["borrowing"]>;
type Attempt = { typeOneError: number; success: () => number[] };

/** The error need not rise steadily with borrowing, so the search comes down from the most that there is. */
export function searchBorrowing(
  stated: Borrowing,
  dial: Dial<Borrowing>,
  { vary, typeOneError: limit }: Question,
  onProgress: OnProgress,
  {
    scan,
    halvings,
    under,
  }: typeof BORROWING_SEARCH & { under: (borrowing: Borrowing, isLeast: boolean) => Attempt },
): Answers["borrowing"] {
  const [least, most] = dial.higherBorrowsLess ? [dial.to, dial.from] : [dial.from, dial.to];
  const countTry = tries(scan + halvings + 1, onProgress);
  function attempt(share: number) {
    const exact = dial.logScale ? least * (most / least) ** share : least + (most - least) * share;
    const value = Number(exact.toPrecision(3));
    countTry();
    return { share, value, ...under({ robust: stated.robust, ...dial.set(stated, value) }, share === 0) };
  }

  let held = attempt(1);
  let lowest = held.typeOneError;
  for (let place = scan - 1; held.typeOneError > limit && place >= 0; place--) {
    held = attempt(place / scan);
    lowest = Math.min(lowest, held.typeOneError);
  }
  if (held.typeOneError > limit) {
    const error = formatProbability(lowest, limit);
    // The least borrowing that a setting allows is not "no borrowing", whose error may well keep to the limit.
    const vague =
      vary === "informativeWeight"
        ? " A weight of 0 leaves the vague part, which is not the same as no borrowing."
        : "";
    return {
      reason: `No value of this setting keeps to the limit; the lowest type I error was ${error}.${vague} Raise the limit or the success bound.`,
    };
  }
  for (let step = 0.5 / scan, round = 0; held.share < 1 && round < halvings; step /= 2, round++) {
    const next = attempt(held.share + step);
    if (next.typeOneError <= limit) held = next;
  }
  const { value, typeOneError } = held;
  return { vary, value, typeOneError, success: held.success() };
}

export function solveBorrowing(
  design: Design,
  trial: Trial,
  question: Question,
  onProgress: OnProgress,
): Answers["borrowing"] {
  const { endpoint } = trial;
  const dial = dialFor(design.borrowing, question.vary, () => {
    const size = (trial.control ?? trial.treatment)!;
    const centre = endpoint.link.toLink(historyOf(design, trial)?.centre ?? 0);
    return observe(endpoint, size, outcomeSpread(endpoint, size, centre).mean).shape.landmarks[0]!.scale ** 2;
  });
  const errorOf = worstError(design, trial, question, "solve.borrowing");
  return searchBorrowing(design.borrowing, dial, question, onProgress, {
    ...BORROWING_SEARCH,
    under(borrowing, isLeast) {
      const own = trialOf(
        { ...design, borrowing },
        question.vary === "informativeWeight" ? trial.informative : undefined,
      );
      const isUsable = own.control !== undefined || (own.prior !== FLAT && !isLeast);
      return {
        typeOneError: isUsable ? errorOf(own, design.success) : 1,
        success: () => successOf(design, own, design.success),
      };
    },
  });
}
