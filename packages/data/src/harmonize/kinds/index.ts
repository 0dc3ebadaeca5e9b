import { oneOf } from "@priorwork/stats/schema";
import { z } from "zod";
import { change } from "./change";
import { composite } from "./composite";
import { continuous } from "./continuous";
import { convert } from "./convert";
import { count } from "./count";
import { duration } from "./duration";
import { intervals } from "./intervals";
import { join } from "./join";
import type { StepKind } from "./kind";
import { recode } from "./recode";
import { restrict } from "./restrict";
import { split } from "./split";
import { survival } from "./survival";
import { threshold } from "./threshold";
import { timeUnit } from "./time-unit";
import { window } from "./window";

const MODULES = {
  restrict,
  join,
  duration,
  timeUnit,
  convert,
  change,
  recode,
  composite,
  threshold,
  continuous,
  count,
  window,
  survival,
  intervals,
  split,
};

export type StepName = keyof typeof MODULES;
export const isStepName = (name: unknown): name is StepName =>
  typeof name === "string" && Object.hasOwn(MODULES, name);
export type StepOf<Name extends StepName> = z.output<(typeof MODULES)[Name]["schema"]>;
export type Step = StepOf<StepName>;

const KINDS: { [Name in StepName]: StepKind<StepOf<Name>> } = MODULES;
export const kindOf = <Name extends StepName>(name: Name): StepKind<StepOf<Name>> => KINDS[name];

const otherSchemas = Object.values(MODULES)
  .filter((kind) => kind !== restrict)
  .map(({ schema }) => schema);

export const stepSchema: z.ZodType<Step> = z.discriminatedUnion("step", [restrict.schema, ...otherSchemas], {
  error: `a step of the kind ${oneOf(Object.keys(MODULES))}`,
});
