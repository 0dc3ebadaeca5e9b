import { CONTRAST_LABELS, DIRECTION_LABELS, MASKING_LABELS } from "@priorwork/domain/records";

const LABELS: Record<string, Record<string, string>> = {
  masking: MASKING_LABELS,
  contrast: CONTRAST_LABELS,
  better: DIRECTION_LABELS,
};

/** A changed value as the form showed it: "Double-blind", not its stored name. */
export const valueInWords = (field: string, value: string): string => LABELS[field]?.[value] ?? value;
