import type { Family } from "../distribution-fields";
import type { EndpointDefaults } from "../endpoint-defaults";
import type { FieldReader } from "../field-reader";
import type { DraftFields, RationaleName, UsableSource } from "../types";

/** How one borrowing method appears in a draft. */
export type DraftMethod = {
  label: string;
  /** One sentence for someone choosing between methods. */
  summary: string;
  /** The choices that need a reason before review. */
  rationales: RationaleName[];
  /** Whether it lets the current parameter differ from the historical one without a robust part. */
  modelsDifference: boolean;
  /** The defaults of the method's own fields. */
  defaults(typed: DraftFields, endpoint: EndpointDefaults, sources: UsableSource[]): DraftFields;
  /** The method's own parts of `borrowing`. */
  read(reader: FieldReader, family: Family, sources: UsableSource[]): object;
};
