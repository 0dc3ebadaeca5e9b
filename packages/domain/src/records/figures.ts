import type { Arm, EndpointKind } from "@priorwork/stats/schema";
import { z } from "zod";
import { FieldReader, readArm } from "../plan";
import type { Checked } from "./problems";

/** One arm's summary figures by field name, as numbers or as typed. */
export const typedFigures = z
  .record(z.string().max(20), z.union([z.number(), z.string().max(100)]))
  .default({});
export type TypedFigures = z.output<typeof typedFigures>;

/** Problems are at `field.events` and so on. The value is `null` when every figure is blank. */
export function checkFigures(
  field: string,
  endpoint: EndpointKind,
  use: "historical" | "current",
  typed: TypedFigures,
): Checked<Arm | null> {
  const entries = Object.entries(typed).map(([name, figure]) => [`${field}.${name}`, String(figure)]);
  const reader = new FieldReader(Object.fromEntries(entries));
  const arm = readArm(reader, field, endpoint, use);
  return reader.problems.length > 0 ? { problems: reader.problems } : { value: arm ?? null };
}
