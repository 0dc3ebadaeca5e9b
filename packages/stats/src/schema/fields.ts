import { z } from "zod";

export const LIMITS = {
  studies: 200,
  components: 20,
  thresholds: 20,
  /** Participants or events in one arm, and the shapes of a beta or gamma. */
  count: 1e9,
  smallestShape: 1e-6,
  /** Any other magnitude, and the reciprocal of any scale. */
  magnitude: 1e30,
} as const;

const spell = (limit: number) =>
  limit >= 1e4 || (limit > 0 && limit < 1e-3) ? limit.toExponential() : limit;

export const between = (min: number, max: number) => {
  const error = `a number from ${spell(min)} to ${spell(max)}`;
  return z.number({ error }).min(min, { error }).max(max, { error });
};

const positiveFrom = (min: number, max: number) =>
  z
    .number({ error: "a positive number" })
    .positive({ error: "a positive number", abort: true })
    .min(min, { error: `at least ${spell(min)}` })
    .max(max, { error: `at most ${spell(max)}` });

export const wholeNumber = (min: number) => {
  const error = `a whole number of at least ${min}`;
  return z
    .number({ error })
    .max(LIMITS.count, { error: `at most ${spell(LIMITS.count)}`, abort: true })
    .refine((value) => Number.isInteger(value) && value >= min, { error, abort: true });
};

export const wholeBetween = (least: number, most: number) =>
  wholeNumber(least).max(most, { error: `at most ${most}` });

export const real = z.number({ error: "a number" }).refine((value) => Math.abs(value) <= LIMITS.magnitude, {
  error: `at most ${spell(LIMITS.magnitude)} in size`,
});
export const positive = positiveFrom(1 / LIMITS.magnitude, LIMITS.magnitude);
export const shape = positiveFrom(LIMITS.smallestShape, LIMITS.count);
export const fraction = between(0, 1);

export const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z.array(item, { error: "a list" }).max(most, { error: `a list of at most ${most} entries` });

/** An object with these fields and no others. */
export const record = <Shape extends z.ZodRawShape>(fields: Shape) =>
  z.strictObject(fields, { error: `an object with the fields ${Object.keys(fields).join(", ")}` });

export const oneOf = (names: readonly string[]) =>
  names.length === 1 ? `"${names.join()}"` : `one of ${names.map((name) => `"${name}"`).join(", ")}`;
