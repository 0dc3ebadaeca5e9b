import { z } from "zod";
import { LIMITS, positive, real, record, wholeNumber } from "./fields";
import { parseOrRefuse } from "./refusal";
import { timesArm } from "./time-fields";
import type { Arm, ArmSize, EndpointKind } from "./types";

const participants = wholeNumber(1);

const binary = record({ events: wholeNumber(0), n: participants }).superRefine(({ events, n }, context) => {
  if (events > n) context.addIssue({ code: "custom", path: ["events"], message: `at most n, which is ${n}` });
});
const count = record({ events: wholeNumber(0), exposure: positive });
const continuous = record({ mean: real, sd: positive, n: participants });
const zeroOrPositive = z
  .number({ error: "a number" })
  .refine((se) => se === 0 || (se >= 1 / LIMITS.magnitude && se <= LIMITS.magnitude), {
    error: "0 or a positive number from 1e-30 to 1e+30",
  });

type ArmSchemas = { historical: z.ZodType<Arm>; current: z.ZodType<Arm>; size: z.ZodType<ArmSize> };

export const ARM_SCHEMAS: Record<EndpointKind, ArmSchemas> = {
  binary: { historical: binary, current: binary, size: record({ n: participants }) },
  count: { historical: count, current: count, size: record({ exposure: positive }) },
  continuous: {
    historical: continuous,
    current: continuous,
    size: record({ sd: positive, n: participants }),
  },
  effect: {
    historical: record({ estimate: real, se: zeroOrPositive }),
    current: record({ estimate: real, se: positive }),
    size: record({ se: positive }),
  },
  timeToEvent: { historical: timesArm, current: timesArm, size: record({ n: participants }) },
};

/** Checks one arm's or study's figures. Throws a `Refusal` whose paths are field names. */
export const parseArm = (endpoint: EndpointKind, use: "historical" | "current", input: unknown): Arm =>
  parseOrRefuse(ARM_SCHEMAS[endpoint][use], input);
