import type { CurrentData, EndpointKind } from "@priorwork/stats/schema";
import { z } from "zod";
import { currentArms, type FieldProblem } from "../plan";
import { baseRevision, confirmation, id, inProject, optionalDay, optionalText, targetHash } from "./fields";
import { checkFigures, typedFigures } from "./figures";
import type { Checked } from "./problems";

export const MOST_CUTS = 50;

export const CUT_KINDS = ["interim", "final"] as const;
export type CutKind = (typeof CUT_KINDS)[number];
export const CUT_KIND_LABELS: Record<CutKind, string> = { interim: "Interim", final: "Final" };

/** A closed list, because a custodian writes no free text that the team can read. */
export const CORRECTION_REASONS = [
  "entryError",
  "dataCorrected",
  "lateData",
  "targetChanged",
  "derivationAmended",
] as const;
export type CorrectionReason = (typeof CORRECTION_REASONS)[number];
export const CORRECTION_REASON_LABELS: Record<CorrectionReason, string> = {
  entryError: "A figure was entered wrongly",
  dataCorrected: "The trial's data were corrected",
  lateData: "Data arrived late",
  targetChanged: "A target was added or changed",
  derivationAmended: "The steps from the files, or their reasons, were amended",
};

const typedArms = z.object({ control: typedFigures, treatment: typedFigures, effect: typedFigures });

const cutFields = {
  cutoffDate: optionalDay,
  /** By target id. An arm or a target that is left blank has no outcomes in this cut. */
  outcomes: z.record(id, typedArms.extend({ targetHash })),
};
export type TypedOutcomes = z.output<typeof cutFields.outcomes>;

export const enterCutInput = inProject.extend({
  kind: z.enum(CUT_KINDS),
  ...cutFields,
  confirmUnblinding: confirmation,
});
export const correctCutInput = inProject.extend({
  cutId: id,
  baseRevision,
  ...cutFields,
  reason: z.enum(CORRECTION_REASONS),
  note: optionalText(),
});
export const releaseCutInput = inProject.extend({ cutId: id, confirmUnblinding: confirmation });

/** One target's current outcomes. */
export function checkCurrentData(
  endpoint: EndpointKind,
  typed: z.output<typeof typedArms>,
): Checked<CurrentData> {
  const current: CurrentData = {};
  const problems: FieldProblem[] = [];
  for (const arm of currentArms(endpoint)) {
    const figures = checkFigures(arm, endpoint, "current", typed[arm]);
    if (figures.value) current[arm] = figures.value;
    problems.push(...(figures.problems ?? []));
  }
  return problems.length > 0 ? { problems } : { value: current };
}
