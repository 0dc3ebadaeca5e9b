import { isStepName, STEP_LIMITS } from "@priorwork/data/steps";
import { z } from "zod";
import { draftFields, fieldName } from "./analyses";
import { MOST_CHARACTERISTICS } from "./baseline";
import { columnCode, CORRECTION_REASONS } from "./cuts";
import {
  baseRevision,
  id,
  inTarget,
  optionalDay,
  optionalText,
  requiredText,
  targetHash,
  TEXT_LIMITS,
} from "./fields";
import { typedFigures } from "./figures";
import { ownerFields } from "./files";
import { CHECKS, finding, judgementFields } from "./sources";
import { MOST_CRITERIA } from "./targets";

export const MOST_TABLES = 10;
export const ROWS_PER_PAGE = 50;

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null(), z.undefined()]);
const part = z.record(fieldName, z.union([scalar, z.array(scalar)]));
const stepField = z.union([scalar, z.array(z.union([scalar, part]))]);

/** A step as it is being typed: a known kind with any fields, nested no deeper than those of a finished one. */
const workingStep = z
  .record(
    fieldName,
    z.unknown().refine((value) => stepField.safeParse(value).success),
  )
  .refine(({ step }) => isStepName(step), { error: "Choose a known kind of step." });

const columnName = z.string().max(STEP_LIMITS.nameLength);

/** The work in hand on a source's or a cut's files, for one target. It is kept as typed, valid or not. */
export const worksheet = z.object({
  fileId: id.nullable().default(null),
  /** The files that join steps name. */
  tables: z
    .array(z.object({ name: requiredText("Name the table.", STEP_LIMITS.nameLength), fileId: id }))
    .max(MOST_TABLES)
    .refine((tables) => new Set(tables.map(({ name }) => name)).size === tables.length, {
      error: "Each table needs a name of its own.",
    })
    .default([]),
  participant: optionalText(STEP_LIMITS.nameLength),
  steps: z.array(workingStep).max(STEP_LIMITS.steps).default([]),
  /** The columns to summarize over the retained rows. A plan can take them as covariates, by name. */
  baseline: z
    .array(
      z.object({
        column: columnName,
        kind: z.enum(["mean", "shares"]),
        name: columnName.optional(),
        missing: z.array(columnCode).max(STEP_LIMITS.codes).optional(),
        /** The name that a code shares with other files. One that is not listed stands for itself. */
        categories: z
          .array(z.object({ code: columnCode, category: columnCode }))
          .max(STEP_LIMITS.codes)
          .optional(),
      }),
    )
    .max(MOST_CHARACTERISTICS)
    .default([]),
  /** The decision's form, so far. */
  form: draftFields.default({}),
});
export type Worksheet = z.output<typeof worksheet>;

export const inWorksheet = inTarget.extend(ownerFields);
export const saveWorksheetInput = inWorksheet.extend({
  account: id.optional(),
  baseRevision,
  sheet: worksheet,
});

const index = z.int32().min(0);

export const problemRowsInput = inWorksheet.extend({
  jobId: id,
  problem: index,
  cause: index,
  offset: index.default(0),
});
export const findCodesInput = inWorksheet.extend({
  fileId: id,
  column: columnName,
  search: optionalText(STEP_LIMITS.nameLength),
});

/** Stands for every data cut, where a source's id would. */
export const CURRENT_TRIAL = "current";

/** What only a person can say about a file. */
export const statements = z.object({
  /** When the file's outcome was assessed. A window step says so itself. */
  window: optionalText(TEXT_LIMITS.name),
  published: typedFigures,
  /** Why the published figures differ from the file's. */
  discrepancy: optionalText(),
  whyNoParticipant: optionalText(),
  /** By the other source's id: why equal serial numbers stand for different people. */
  distinctFrom: z.record(z.union([z.uuid(), z.literal(CURRENT_TRIAL)]), optionalText()).default({}),
});
export type Statements = z.output<typeof statements>;

/** `jobId` names the evaluation that the page showed. The figures are that job's, never the page's. */
const evaluated = inTarget.extend({ targetHash, jobId: id });

export const recordsEntry = statements.extend({
  /** The codes of a column of arms, as `armsInWords` gives them, that are all said to be controls. */
  allControls: optionalText(),
  /** `step` is the index of the step that resolves a difference. */
  findings: z.partialRecord(z.enum(CHECKS), finding.extend({ step: index.nullish() })).default({}),
  ...judgementFields,
});
export type RecordsEntry = z.output<typeof recordsEntry>;
export const decideInput = evaluated.extend({ sourceId: id, ...recordsEntry.shape });

/** In place of a column, for a criterion that every participant in the file meets. */
export const MET_BY_ALL = "*";

const cutEntry = statements.extend({
  /** That of every row, where no step splits them, and the column of the restriction that picks it, if any. */
  arm: z.enum(["control", "treatment"]).nullish(),
  armColumn: optionalText(STEP_LIMITS.nameLength),
  /** For each criterion of the target's analysis set, the column of the restriction that applies it. */
  criteria: z.array(columnName).max(MOST_CRITERIA).default([]),
});
export type CutEntry = z.output<typeof cutEntry>;
export const recordCutInput = evaluated.extend({
  cutId: id,
  cutoffDate: optionalDay,
  correction: z.enum(CORRECTION_REASONS).nullish(),
  ...cutEntry.shape,
});
