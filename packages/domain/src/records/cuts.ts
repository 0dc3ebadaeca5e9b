import { STEP_LIMITS } from "@priorwork/data/steps";
import type { CurrentData, EndpointKind } from "@priorwork/stats/schema";
import { z } from "zod";
import { currentArms, type FieldProblem } from "../plan";
import {
  baseRevision,
  confirmation,
  id,
  inProject,
  inTarget,
  optionalDay,
  optionalText,
  requiredText,
  targetHash,
} from "./fields";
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

export const inCut = inTarget.extend({ cutId: id });

const MOST_PREVIEWED = 200;

/** `analyses` are the settings of the primary analysis and of scenarios, without names, reasons or outcomes. */
export const logTriesInput = inCut.extend({
  analyses: z.array(z.record(z.string(), z.unknown())).min(1).max(MOST_PREVIEWED),
});

/** A value as a file's column holds it. */
export const columnCode = z.union([z.string().max(STEP_LIMITS.nameLength), z.number()]);

/** Where a cut's file holds a characteristic that the team has named. */
export const baselineColumnInput = inCut.extend({
  characteristic: z.string().max(STEP_LIMITS.nameLength),
  column: requiredText("Choose the column.", STEP_LIMITS.nameLength),
  /** The file's codes, each with the team's category. Any other code counts as “Other”. */
  categories: z
    .array(z.object({ code: columnCode, category: columnCode }))
    .max(STEP_LIMITS.codes)
    .default([]),
  missing: z.array(columnCode).max(STEP_LIMITS.codes).default([]),
});

export const passBaselineInput = inCut.extend({
  jobId: id,
  atBaseline: z.literal(true, { error: "Confirm that this was known before randomization." }),
});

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
