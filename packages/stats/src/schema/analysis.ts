import { z } from "zod";
import { TIPPING_SETTINGS } from "../methods/definitions";
import { ARM_SCHEMAS } from "./arms";
import { borrowingSchema } from "./borrowing";
import { checkConsistency } from "./consistency";
import { type Family, priorSchemas } from "./distributions";
import { between, LIMITS, listOf, oneOf, positive, real, record } from "./fields";
import { parseOrRefuse, Refusal } from "./refusal";
import { settleCuts } from "./settle-cuts";
import { timeFields, withSharedCuts } from "./time-fields";
import { type Analysis, type ContrastName, type Criterion, ENDPOINT_KINDS, type EndpointKind } from "./types";

/** What each endpoint allows. */
export const ENDPOINT_OPTIONS: Record<EndpointKind, { family: Family; contrasts: ContrastName[] }> = {
  binary: { family: "beta", contrasts: ["difference", "ratio", "oddsRatio"] },
  count: { family: "gamma", contrasts: ["difference", "ratio"] },
  continuous: { family: "normal", contrasts: ["difference"] },
  effect: { family: "normal", contrasts: ["difference"] },
  timeToEvent: { family: "gamma", contrasts: ["ratio"] },
};

const bounds = record({ min: real.optional(), max: real.optional() }).refine(
  ({ min = -Infinity, max = Infinity }) => min < max,
  { error: "a range whose min is below its max" },
);

const criterionFields = {
  above: real.optional(),
  below: real.optional(),
  probability: between(1e-6, 0.999999),
};
const hasOneSide = ({ above, below }: Criterion) => (above === undefined) !== (below === undefined);
const oneSide = { error: "a criterion with exactly one of above and below" };
export const criterion = record(criterionFields).refine(hasOneSide, oneSide);
const tippingRequest = record({
  vary: z.enum(TIPPING_SETTINGS, { error: oneOf(TIPPING_SETTINGS) }),
  ...criterionFields,
}).refine(hasOneSide, oneSide);

function analysisSchema(endpoint: EndpointKind): z.ZodType<Analysis> {
  const { family, contrasts } = ENDPOINT_OPTIONS[endpoint];
  const priors = priorSchemas(family);
  const arms = ARM_SCHEMAS[endpoint];
  const arm = arms.current.optional();
  const shared = {
    endpoint: z.literal(endpoint),
    historical: listOf(arms.historical, LIMITS.studies).default([]),
    current: (endpoint === "effect"
      ? record({ effect: arm })
      : record({ control: arm, treatment: arm })
    ).optional(),
    borrowing: borrowingSchema(priors),
    noBorrowingPrior: priors.any.optional(),
    contrast: z.enum(contrasts, { error: `${oneOf(contrasts)} for this endpoint` }).default(contrasts[0]!),
    variance: z.enum(["estimated", "known"], { error: oneOf(["estimated", "known"]) }).default("estimated"),
    thresholds: listOf(real, LIMITS.thresholds).default([]),
    level: between(0.01, 0.9999).default(0.95),
    success: listOf(criterion, LIMITS.thresholds).min(1, { error: "at least one criterion" }).optional(),
    tipping: listOf(tippingRequest, LIMITS.thresholds).optional(),
  };
  if (endpoint === "timeToEvent") return record({ ...shared, ...timeFields });
  return record({
    ...shared,
    treatmentPrior: priors.any.optional(),
    referenceSd: positive.optional(),
    possible: bounds.optional(),
    plausible: bounds.optional(),
    planned: arms.size.optional(),
  });
}

const NEEDS_ROWS =
  "A model with covariates is fitted to participants' rows, which summary figures cannot stand in for.";

const header = z.object(
  {
    endpoint: z.enum(ENDPOINT_KINDS, { error: oneOf(ENDPOINT_KINDS) }),
    regression: z.unknown().optional(),
  },
  { error: "a JSON object that describes an analysis" },
);
const schemas: Partial<Record<EndpointKind, z.ZodType<Analysis>>> = {};

/** Checks an analysis and writes out its defaults. Throws a `Refusal`. */
export function parseAnalysis(input: unknown): Analysis {
  const { endpoint, regression } = parseOrRefuse(header, input);
  if (regression !== undefined) throw new Refusal([{ path: "", message: NEEDS_ROWS }]);
  const hasTimes = endpoint === "timeToEvent";
  const schema = (schemas[endpoint] ??= analysisSchema(endpoint));
  const analysis = parseOrRefuse(schema, hasTimes ? withSharedCuts(input) : input);
  checkConsistency(analysis);
  return hasTimes ? settleCuts(analysis) : analysis;
}
