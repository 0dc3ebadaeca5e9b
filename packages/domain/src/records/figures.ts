import type { Arm, EndpointKind } from "@priorwork/stats/schema";
import { z } from "zod";
import { FieldReader, readArm } from "../plan";
import { TEXT_LIMITS } from "./fields";
import type { Checked } from "./problems";

const MOST_LISTED = 200;

/** One arm's summary figures by field name, as numbers or as typed. Those by interval are lists. */
export const typedFigures = z
  .record(
    z.string().max(20),
    z.union([z.number(), z.string().max(TEXT_LIMITS.text), z.array(z.number()).max(MOST_LISTED)]),
  )
  .default({});
export type TypedFigures = z.output<typeof typedFigures>;

export const figureAsText = (figure: TypedFigures[string]): string => [figure].flat().join("; ");

/** The kind of figures that a publication is reconciled by. For a time to event it gives events and participants. */
export const publishedAs = (endpoint: EndpointKind): EndpointKind =>
  endpoint === "timeToEvent" ? "binary" : endpoint;

/** Problems are at `field.events` and so on. The value is `null` when every figure is blank. */
export function checkFigures(
  field: string,
  endpoint: EndpointKind,
  use: "historical" | "current",
  typed: TypedFigures,
): Checked<Arm | null> {
  const entries = Object.entries(typed).map(([name, figure]) => [`${field}.${name}`, figureAsText(figure)]);
  const reader = new FieldReader(Object.fromEntries(entries));
  const arm = readArm(reader, field, endpoint, use);
  return reader.problems.length > 0 ? { problems: reader.problems } : { value: arm ?? null };
}
