import { z } from "zod";
import { fraction, LIMITS, listOf, oneOf, positive, real, record, shape } from "./fields";
import {
  type ComponentSpec,
  type GammaSpec,
  HETEROGENEITY_FAMILIES,
  type MixtureSpec,
  type PrecisionSpec,
  type PriorSpec,
  type ProperSpec,
} from "./types";

const WEIGHT_SLACK = 0.005;

const betaFields = { family: z.literal("beta", { error: '"beta"' }), a: shape, b: shape };
const normalFields = { family: z.literal("normal", { error: '"normal"' }), mean: real, sd: positive };
const gammaFields = {
  family: z.literal("gamma", { error: '"gamma"' }),
  shape,
  rate: positive.optional(),
  scale: positive.optional(),
};

const hasOneConvention = ({ rate, scale }: GammaSpec) => (rate === undefined) !== (scale === undefined);
const convention = { error: "a gamma with exactly one of rate and scale" };

const mixtureOf = <Part>(component: z.ZodType<Part & { weight: number }>) =>
  record({ family: z.literal("mixture"), components: listOf(component, LIMITS.components) }).superRefine(
    ({ components }, context) => {
      const total = components.reduce((sum, { weight }) => sum + weight, 0);
      if (Math.abs(total - 1) <= WEIGHT_SLACK + 1e-12) return;
      const message = `a mixture whose weights sum to 1, not ${Number(total.toPrecision(6))}`;
      context.addIssue({ code: "custom", path: ["components"], message });
    },
  ) satisfies z.ZodType<MixtureSpec<Part>>;

const FAMILIES = {
  beta: [record(betaFields), mixtureOf(record({ ...betaFields, weight: fraction }))],
  normal: [record(normalFields), mixtureOf(record({ ...normalFields, weight: fraction }))],
  gamma: [
    record(gammaFields).refine(hasOneConvention, convention),
    mixtureOf(record({ ...gammaFields, weight: fraction }).refine(hasOneConvention, convention)),
  ],
} as const;

export const [betaSchema] = FAMILIES.beta;
export const [normalSchema] = FAMILIES.normal;
export const heterogeneitySchema = record({
  family: z.enum(HETEROGENEITY_FAMILIES, { error: oneOf(HETEROGENEITY_FAMILIES) }),
  scale: positive,
});

export type Family = ComponentSpec["family"];
export type PriorSchemas = { proper: z.ZodType<ProperSpec>; any: z.ZodType<PriorSpec> };

/** The priors that suit an endpoint whose conjugate family is `family`. */
export function priorSchemas(family: Family): PriorSchemas {
  const [single, mixture] = FAMILIES[family];
  const proper = z.discriminatedUnion("family", [single, mixture], {
    error: `a proper distribution, with family ${oneOf([family, "mixture"])}`,
  });
  if (family !== "normal") return { proper, any: proper };
  const any = z.discriminatedUnion("family", [single, mixture, record({ family: z.literal("flat") })], {
    error: `a distribution with family ${oneOf([family, "mixture", "flat"])}`,
  });
  return { proper, any };
}

export const precisionSchema: z.ZodType<PrecisionSpec> = z.union(
  [positive, z.discriminatedUnion("family", FAMILIES.gamma, { error: oneOf(["gamma", "mixture"]) })],
  { error: "a positive number, a gamma or a mixture of gammas" },
);
