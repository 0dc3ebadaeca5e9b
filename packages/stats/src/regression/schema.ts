import { z } from "zod";
import { discountSchema } from "../methods/power/definition";
import { criterion } from "../schema/analysis";
import { normalSchema, precisionSchema } from "../schema/distributions";
import {
  between,
  fraction,
  LIMITS,
  listOf,
  oneOf,
  positive,
  real,
  record,
  wholeNumber,
} from "../schema/fields";
import { parseOrRefuse, Refusal } from "../schema/refusal";
import type { ContrastName } from "../schema/types";
import { inconsistencies } from "./consistency";
import { FAMILIES, REGRESSION_LIMITS, REGRESSION_METHODS } from "./families";
import { REGRESSION_ENDPOINTS, type RegressionAnalysis } from "./types";

const choice = <const Names extends readonly string[]>(names: Names) =>
  z.enum(names, { error: oneOf(names) });

const NAME = { error: "a column's name" };
const column = z.string(NAME).trim().min(1, NAME).max(256, NAME);
const code = z.union([real, z.string().trim().min(1, { error: "a code that is not blank" })], {
  error: "a number or text",
});
const codes = listOf(code, 100).min(1, { error: "a list of at least one code" });

/** A column's name alone stands for the object with every default. */
const named = <Shape extends z.ZodRawShape>(fields: Shape) =>
  z.preprocess(
    (value) => (typeof value === "string" ? { column: value } : value),
    z.strictObject(
      { column, ...fields },
      { error: `a column's name, or an object with the fields column, ${Object.keys(fields).join(", ")}` },
    ),
  );

const covariates = listOf(
  named({ type: choice(["number", "category"]).optional(), reference: code.optional() }),
  REGRESSION_LIMITS.terms,
);

const trim = z.union(
  [
    z.string().pipe(choice(["range", "none"])),
    record({ min: fraction.default(0), max: fraction.default(1) }).refine(({ min, max }) => min < max, {
      error: "a range whose min is below its max",
    }),
  ],
  { error: '"range", "none", or the min and max of the scores to keep' },
);

const { least, most } = REGRESSION_LIMITS.effectiveDraws;
const CONTRASTS = ["difference", "ratio", "oddsRatio"] satisfies ContrastName[];

const schema = record({
  endpoint: choice(REGRESSION_ENDPOINTS),
  regression: record({
    outcome: named({ event: codes.optional(), nonEvent: codes.optional() }).optional(),
    exposure: column.optional(),
    time: column.optional(),
    treatment: named({ control: codes.default([0]), treatment: codes.default([1]) }),
    covariates: covariates.default([]),
    historicalArms: choice(["control", "both"]).default("control"),
    whenMissing: choice(["refuse", "exclude"]).default("refuse"),
    weighting: record({ covariates: covariates.optional(), trim: trim.default("range") }).optional(),
    target: choice(["marginal", "conditional"]).optional(),
    interceptSd: between(0.1, 100).default(10),
    coefficientSd: between(0.01, 100).default(2.5),
    effectiveDraws: wholeNumber(least)
      .max(most, { error: `at most ${most}` })
      .default(5000),
  }),
  borrowing: z.discriminatedUnion(
    "method",
    [
      record({ method: z.literal("none") }),
      record({ method: z.literal("power"), discount: discountSchema(REGRESSION_LIMITS.studies) }),
      record({ method: z.literal("commensurate"), precision: precisionSchema }),
    ],
    { error: `${oneOf(REGRESSION_METHODS)} in a regression` },
  ),
  effectPrior: normalSchema.optional(),
  cuts: listOf(positive, REGRESSION_LIMITS.cuts).optional(),
  landmark: positive.optional(),
  contrast: choice(CONTRASTS).optional(),
  thresholds: listOf(real, LIMITS.thresholds).default([]),
  level: between(0.01, 0.99).default(0.95),
  success: listOf(criterion, LIMITS.thresholds).min(1, { error: "at least one criterion" }).optional(),
});

/** Checks a regression, less its data, and writes out the defaults that do not depend on them. Throws a `Refusal`. */
export function parseRegression(input: unknown): RegressionAnalysis {
  const parsed = parseOrRefuse(schema, input);
  const { endpoint, regression } = parsed;
  const { outcome, weighting, target = FAMILIES[endpoint].target } = regression;
  const { contrasts, conditional } = FAMILIES[endpoint];
  const analysis: RegressionAnalysis = {
    ...parsed,
    regression: {
      ...regression,
      outcome: outcome && endpoint === "binary" ? { event: [1], nonEvent: [0], ...outcome } : outcome,
      weighting: weighting && { covariates: regression.covariates, ...weighting },
      target,
    },
    contrast: parsed.contrast ?? (target === "conditional" ? conditional : contrasts[0]),
  };
  const problems = inconsistencies(analysis);
  if (problems.length > 0) throw new Refusal(problems);
  return analysis;
}
