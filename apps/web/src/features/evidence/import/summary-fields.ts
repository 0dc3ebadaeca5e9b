import type { Measure } from "@priorwork/domain/plan";
import { figureFields } from "@priorwork/domain/wording";

/** What a table of summaries can hold, under headings that are recognized. */
export const summaryFields = (measure: Measure): { name: string; label: string; optional?: boolean }[] => [
  { name: "name", label: "Study name" },
  ...figureFields(measure),
  { name: "registryNumber", label: "Registry number", optional: true },
  { name: "citation", label: "Citation", optional: true },
];
