import type { EndpointKind, Model, PriorSpec } from "@priorwork/stats/schema";
import { METHODS } from "../methods/profiles";
import { hasCovariates } from "./covariate-fields";
import { SOURCE_PREFIX, sourceField, WEAK_PRIORS } from "./draft-fields";
import { type Component, componentsOf, gammaRate } from "./distribution-fields";
import type { FieldReader } from "./field-reader";
import { FITTED_TO, totalsOf } from "./given-prior";
import type { HistoryScale } from "./history-scale";
import type { UsableSource, WeakPrior } from "./types";

/** Beta(1, 1) is worth this many observations. A prior worth more says something, and must say on whose word. */
const MOST_OBSERVATIONS = 2;

function observationsWorth(part: Component, { centre = 0, observationSd = Infinity }: HistoryScale): number {
  if (part.family === "beta") return part.a + part.b;
  if (part.family === "gamma") return Math.max(part.shape, gammaRate(part) * centre);
  return (observationSd / part.sd) ** 2;
}

/** The spread of one observation at even odds, and of one event, on the link scale. */
const LINK_SCALES: Partial<Record<EndpointKind, HistoryScale>> = {
  binary: { observationSd: 2, size: {} },
  count: { observationSd: 1, size: {} },
  timeToEvent: { observationSd: 1, size: {} },
};

/** The spread of a log ratio that rests on one event. */
const LOG_RATIO_SCALE: HistoryScale = { observationSd: 2, size: {} };

function weakPriors({ borrowing, treatmentPrior, noBorrowingPrior, effectPrior }: Model) {
  const initial = "initial" in borrowing ? borrowing.initial : undefined;
  const priors: Record<WeakPrior, PriorSpec | undefined> = {
    initial,
    vague: borrowing.robust?.vague,
    treatmentPrior,
    effectPrior,
    meanPrior: "meanPrior" in borrowing ? borrowing.meanPrior : undefined,
    // One that only repeats the initial prior needs no declaration of its own.
    noBorrowingPrior:
      JSON.stringify(noBorrowingPrior) === JSON.stringify(initial) ? undefined : noBorrowingPrior,
  };
  return priors;
}

/** The priors that should say little but do not. Each needs to be declared as elicited. */
export function checkElicited(
  reader: FieldReader,
  model: Model,
  endpoint: EndpointKind,
  scale: HistoryScale,
): WeakPrior[] {
  const onLink: Partial<Record<WeakPrior, HistoryScale>> = {
    meanPrior: LINK_SCALES[endpoint],
    effectPrior: LINK_SCALES[endpoint] && LOG_RATIO_SCALE,
  };
  const scaleOf = (name: WeakPrior) => onLink[name] ?? scale;
  const priors = weakPriors(model);
  const informative = WEAK_PRIORS.filter((name) =>
    componentsOf(priors[name] ?? { family: "flat" }).some(
      (part) => part.weight > 0 && observationsWorth(part, scaleOf(name)) > MOST_OBSERVATIONS,
    ),
  );
  for (const name of informative) {
    if (reader.isOn(`${name}.elicited`)) continue;
    reader.refuse(
      `${name}.elicited`,
      "This prior may be worth more than two observations. Widen it, or declare it as elicited from experts. " +
        "Earlier studies enter only as sources.",
    );
  }
  return informative;
}

export function checkPriorOrigin(reader: FieldReader, ticked: UsableSource[]) {
  if (reader.text("priorOrigin") === "") {
    reader.refuse("priorOrigin", "Say where this prior comes from: harmonized sources, or experts.");
  }
  const origin = reader.choice("priorOrigin", ["sources", "elicited"]);
  if (origin === "sources" && ticked.length === 0) {
    reader.refuse("sources", "Tick the sources that the typed-in prior was derived from.");
  }
  if (origin === "sources" && !["", totalsOf(ticked)].includes(reader.text(FITTED_TO))) {
    reader.refuse(
      FITTED_TO,
      "The ticked sources or their figures have changed since this mixture was pinned. Choose its method again " +
        "and pin the new fit, or keep this one.",
    );
  }
  return origin;
}

/** A tick outlives its source's harmonization; dropping the source silently would change the plan unnoticed. */
export function checkTicks(reader: FieldReader, usable: UsableSource[]): void {
  const known = new Set(usable.map(({ id }) => sourceField(id)));
  for (const field of Object.keys(reader.fields).filter((name) => name.startsWith(SOURCE_PREFIX))) {
    if (reader.isOn(field) && !known.has(field)) {
      reader.refuse(
        field,
        "This source cannot be used for the target now. Untick it, or decide its harmonization.",
      );
    }
  }
}

export function checkModelledDifference(
  reader: FieldReader,
  { borrowing }: Model,
  used: UsableSource[],
): void {
  if (hasCovariates(reader.fields)) return;
  const robust = borrowing.robust !== undefined && borrowing.robust.informativeWeight !== 1;
  for (const { id } of used.filter(({ decision }) => decision === "modelDifference")) {
    if (!robust && !METHODS[borrowing.method].modelsDifference) {
      reader.refuse(
        sourceField(id),
        "Its harmonization says to model the difference. That needs covariates or weights, a commensurate or meta-analytic predictive " +
          "prior, or a robust mixture with an informative weight below 1.",
      );
    }
    if (reader.text("rationale.similarity") === "") {
      reader.refuse("rationale.similarity", "Say why the other population is similar enough to borrow from.");
    }
  }
}
