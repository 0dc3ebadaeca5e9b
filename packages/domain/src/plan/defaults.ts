import { type Arm, ENDPOINT_OPTIONS, hasInitialPrior, METHOD_NAMES } from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import { covariateDefaults } from "./covariate-fields";
import { distributionDefaults, typedDistribution } from "./distribution-fields";
import {
  basisOf,
  CONJUGATE_PRIORS,
  CONVERTIBLE_UNITS,
  criterionCount,
  defaultTick,
  methodOf,
  sourceField,
  tickedSources,
} from "./draft-fields";
import { ENDPOINT_DEFAULTS } from "./endpoint-defaults";
import { rowIndexes } from "./field-reader";
import { type HistoryScale, historyScale } from "./history-scale";
import { weightDefaults } from "./informative-weight";
import { optionalField, parseNumber } from "./parse-number";
import { survivalDefaults } from "./survival-fields";
import type { DraftFields, Measure, PlanContext } from "./types";

/** The history that defaults are scaled to, and that a rule for cut points reads. */
export const historyOf = (typed: DraftFields, context: PlanContext): Arm[] =>
  context.scaledTo ?? tickedSources(typed, context).map(({ figures }) => figures);

export const scaleOf = (typed: DraftFields, context: PlanContext): HistoryScale =>
  historyScale(
    context.measure.endpoint,
    historyOf(typed, context),
    parseNumber(typed.referenceSd ?? "").value,
  );

function successDefaults(typed: DraftFields, { better, contrast }: Measure): DraftFields {
  const defaults: DraftFields = { "success.count": "1" };
  for (const index of rowIndexes(criterionCount({ ...defaults, ...typed }))) {
    defaults[`success.${index}.side`] = better === "higher" ? "above" : "below";
    defaults[`success.${index}.bound`] = contrast === "difference" ? "0" : "1";
    defaults[`success.${index}.probability`] = index === 0 ? "0.975" : "0.5";
  }
  return defaults;
}

/**
 * The default of every field. Some follow other fields, such as the ticked sources. None can follow the current
 * outcomes, which a context does not hold.
 */
export function draftDefaults(typed: DraftFields, context: PlanContext): DraftFields {
  const { measure, sources } = context;
  const ticked = tickedSources(typed, context);
  const scale = scaleOf(typed, context);
  const endpoint = ENDPOINT_DEFAULTS[measure.endpoint](scale);
  const defaults: DraftFields = {
    basis: basisOf(measure),
    method: ticked.length > 0 ? "power" : "none",
    robust: "no",
    ...weightDefaults(endpoint),
    variance: "estimated",
    thresholds: "",
    level: "0.95",
    referenceSd: measure.endpoint === "continuous" ? optionalField(scale.observationSd, 3) : "",
    ...successDefaults(typed, measure),
    ...covariateDefaults(typed, measure),
    ...(measure.endpoint === "timeToEvent" && survivalDefaults(measure, historyOf(typed, context))),
  };
  for (const source of sources) defaults[sourceField(source.id)] = defaultTick(source);
  for (const [name, size] of Object.entries(scale.size)) {
    defaults[`planned.${name}`] = optionalField(size, name === "n" ? 12 : 3);
  }
  for (const prefix of CONJUGATE_PRIORS) {
    const isVague = prefix === "vague";
    Object.assign(defaults, distributionDefaults(typed, prefix, [isVague ? endpoint.vague : endpoint.weak]));
    defaults[`${prefix}.flat`] = isVague ? "no" : "yes";
    defaults[`${prefix}.elicited`] = "no";
  }
  // Otherwise a discount of 0, or the method "none", would differ from the result without borrowing.
  const fields = { ...defaults, ...typed };
  const isEdited = Object.keys(typed).some((field) => field.startsWith("initial."));
  if (
    isEdited &&
    hasInitialPrior(methodOf(fields)) &&
    typedDistribution(fields, "initial", ENDPOINT_OPTIONS[measure.endpoint].family)
  ) {
    for (const [field, text] of Object.entries(fields)) {
      if (field.startsWith("initial.")) defaults[field.replace("initial", "noBorrowingPrior")] = text;
    }
  }
  const whole = measure.endpoint === "effect" ? CONVERTIBLE_UNITS.get(measure.unit) : undefined;
  if (whole) Object.assign(defaults, { "possible.min": String(-whole), "possible.max": String(whole) });
  for (const method of METHOD_NAMES)
    Object.assign(defaults, methodFor(method).defaults?.(typed, endpoint, ticked));
  return defaults;
}
