import type { z } from "zod";
import type { Run } from "../run";

export type StepKind<Step> = {
  /** A sentence without its full stop. What the step has been told to do about problems is added to it. */
  inWords(step: Step): string;
  apply(step: Step, run: Run): void;
};

export const defineKind = <Schema extends z.ZodType>(schema: Schema, kind: StepKind<z.output<Schema>>) => ({
  schema,
  ...kind,
});
