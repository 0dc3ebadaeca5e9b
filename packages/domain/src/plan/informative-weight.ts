import type { EndpointDefaults } from "./endpoint-defaults";
import { type FieldReader, Typed } from "./field-reader";
import { optionalField } from "./parse-number";
import type { DraftFields } from "./types";

export const weightDefaults = ({ tolerance }: EndpointDefaults): DraftFields => ({
  weightRule: "fixed",
  informativeWeight: "0.8",
  "selfAdapting.delta": optionalField(tolerance && 2 * tolerance, 1),
  "selfAdapting.priorOdds": "1",
});

export function readInformativeWeight(reader: FieldReader): Typed {
  const rule = reader.choice("weightRule", ["fixed", "selfAdapting"]);
  if (rule !== "selfAdapting") return reader.number("informativeWeight");
  return new Typed("selfAdapting.delta", { rule, ...reader.group("selfAdapting", ["delta", "priorOdds"]) });
}
