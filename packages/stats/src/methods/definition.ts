import type { z } from "zod";
import type { PriorSchemas } from "../schema/distributions";

/**
 * What can be known of a method without loading the engine. Two names of fields mean the same in every method:
 * `initial` is the prior before the history, and `discount` a fixed power on each study's likelihood.
 */
export interface Definition<
  Spec extends { method: string },
  DialName extends string | undefined = undefined,
> {
  /** `priors` are those that suit the endpoint. */
  fields(priors: PriorSchemas): { [Field in Exclude<keyof Spec, "method">]: z.ZodType<Spec[Field]> };
  /** Whether the historical studies share one true value, each have their own, or are not read at all. */
  studies: "pooled" | "exchangeable" | "unused";
  /** Whether it can be the prior of a hazard in each interval. If not, a time to event is refused. */
  suitsHazards: boolean;
  /** The numeric setting that says how much it borrows, which sweeps and designs vary. */
  dial: DialName;
}
