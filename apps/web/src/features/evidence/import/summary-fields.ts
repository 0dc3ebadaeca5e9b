import type { Measure } from "@priorwork/domain/plan";
import { figureFields } from "@priorwork/domain/wording";

export const layoutInWords = ({ endpoint, unit }: Measure): string =>
  endpoint === "timeToEvent"
    ? `A row for each interval of each study's control arm, in order from 0, under a row of headings. Starts and exposures are in ${unit}.`
    : `A row for each study, with its ${endpoint === "effect" ? "treatment effect" : "control arm"} as published, under a row of headings.`;

/** What a table of summaries can hold, under headings that are recognized. */
export const summaryFields = (measure: Measure): { name: string; label: string; optional?: boolean }[] => [
  { name: "name", label: "Study name" },
  ...figureFields(measure).map((field) =>
    field.name === "cuts" ? { name: "start", label: "Start of interval", optional: true } : field,
  ),
  { name: "registryNumber", label: "Registry number", optional: true },
  { name: "citation", label: "Citation", optional: true },
];
