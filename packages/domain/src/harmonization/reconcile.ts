import type { FinalFigures } from "@priorwork/data/steps";
import { type Arm, isTimesArm, totalsOf } from "@priorwork/stats/schema";
import type { FieldProblem } from "../plan/types";
import type { Check } from "../records";
import type { Evaluation } from "./evaluation";

/** Times are compared by their totals. */
export function asCounts(arm: Arm) {
  if (!isTimesArm(arm)) return arm;
  const { events, exposure } = totalsOf(arm);
  return { events, exposure };
}

function* exceeding(name: string, part: number, whole: number): Generator<FieldProblem> {
  if (part <= whole) return;
  yield { field: `figures.${name}`, message: `A breakdown cannot exceed the whole study's ${whole}.` };
}

/** Where a published breakdown, on these checks, cannot be a part of the whole study. */
export function* unreconciled(breakdown: Arm, study: Arm, checks: Check[]): Generator<FieldProblem> {
  const [part, whole] = [asCounts(breakdown), asCounts(study)];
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
function reconcilesWith(figures: object, published: Arm): boolean {
  return Object.entries(asCounts(published)).every(([name, wanted]) => {
    const own: unknown = Reflect.get(figures, name);
    const [digits = "", exponent = "0"] = String(wanted).split("e");
    const lastPlace = 10 ** (Number(exponent) - (digits.split(".")[1]?.length ?? 0));
    return typeof own === "number" && Math.abs(own - wanted) <= lastPlace * 0.500001;
  });
}

/** The first point of the flow that has these figures, in words. */
export function placeInFlow({ flow, summary }: Evaluation, published: Arm): string | undefined {
  // Figures over time do not count their participants, who are the rows at that point.
  const counted = (figures: FinalFigures | null | undefined, rows?: number) =>
    figures && { n: rows, ...(isTimesArm(figures) ? totalsOf(figures) : figures) };
  const arms = summary && "control" in summary ? Object.entries(summary) : [];
  return [
    { words: "before any exclusion or window", figures: flow[0]?.outcomeBefore },
    ...flow.map(({ outcomeAfter, after }, index) => ({
      words: `after step ${index + 1}`,
      figures: counted(outcomeAfter, after),
    })),
    ...arms.map(([arm, figures]) => ({ words: `in the ${arm} arm`, figures: counted(figures) })),
  ].find(({ figures }) => figures && reconcilesWith(figures, published))?.words;
}
