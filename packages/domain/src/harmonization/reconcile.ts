import type { Figures } from "@priorwork/data/steps";
import type { Arm } from "@priorwork/stats/schema";
import type { FieldProblem } from "../plan/types";
import type { Check } from "../records";

function* exceeding(name: string, part: number, whole: number): Generator<FieldProblem> {
  if (part <= whole) return;
  yield { field: `figures.${name}`, message: `A breakdown cannot exceed the whole study's ${whole}.` };
}

/** Where a published breakdown, on these checks, cannot be a part of the whole study. */
export function* unreconciled(part: Arm, whole: Arm, checks: Check[]): Generator<FieldProblem> {
  if ("n" in part && "n" in whole) yield* exceeding("n", part.n, whole.n);
  if ("exposure" in part && "exposure" in whole) yield* exceeding("exposure", part.exposure, whole.exposure);

  if (checks.includes("eligibility") && "n" in part && "n" in whole && part.n === whole.n) {
    const message = "These are all the study's participants, so the ineligible are still among them.";
    yield { field: "figures.n", message };
  }

  // Another window or definition reclassifies people, so only a subset of them bounds the events.
  const isSubset = checks.every((check) => check === "eligibility");
  if (!isSubset || !("events" in part && "events" in whole)) return;
  yield* exceeding("events", part.events, whole.events);
  if (!("n" in part && "n" in whole) || part.n > whole.n) return;
  const [inPart, inWhole] = [part.n - part.events, whole.n - whole.events];
  if (inPart > inWhole) {
    const message = `This leaves ${inPart} without the event, but the whole study has only ${inWhole}.`;
    yield { field: "figures.events", message };
  }
}

/** Counts must be equal. A mean, deviation or exposure must round to the digits that were published. */
export function reconcilesWith(figures: Figures, published: Arm): boolean {
  return Object.entries(published).every(([name, wanted]) => {
    const own: unknown = Reflect.get(figures, name);
    const [digits = "", exponent = "0"] = String(wanted).split("e");
    const lastPlace = 10 ** (Number(exponent) - (digits.split(".")[1]?.length ?? 0));
    return typeof own === "number" && Math.abs(own - wanted) <= lastPlace * 0.500001;
  });
}
