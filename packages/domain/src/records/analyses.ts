import { REGRESSION_LIMITS } from "@priorwork/stats/schema";
import { z } from "zod";
import { id, inProject, inTarget, optionalText, TEXT_LIMITS } from "./fields";

export const DRAFT_LIMITS = { fields: 2000, fieldLength: 20_000, totalLength: 200_000 } as const;

// Serializers refuse a name such as "constructor", so a draft that held one could never be opened again.
export const fieldName = z
  .string()
  .min(1)
  .max(TEXT_LIMITS.name)
  .refine((name) => !(name in Object.prototype) && name !== "prototype");
const fieldValue = z.string().max(DRAFT_LIMITS.fieldLength, {
  error: `Use at most ${DRAFT_LIMITS.fieldLength.toLocaleString("en")} characters.`,
});

export const draftFields = z.record(fieldName, fieldValue);

/** `null` removes a field, which then has its default. */
export const saveDraftInput = inTarget.extend({
  account: id.optional(),
  patch: z.record(fieldName, fieldValue.nullable()),
  /** The values that the editor knows a field to have had. One that now has another is left as it is. */
  over: z.record(fieldName, z.array(fieldValue.nullable())).default({}),
});

export const saveVersionInput = inTarget.extend({
  fields: draftFields,
  note: optionalText(),
  /** As the editor received it, so that nobody saves a plan on sources that they have not seen. */
  contextHash: id.optional(),
  /** Without one, the stored result is of the prior alone. */
  cutId: id.nullish(),
});

export const previewFitInput = inTarget.extend({ cutId: id, fields: draftFields });
/** Of the version with this `number`, or else of the draft's `fields`. */
export const previewWeightsInput = inTarget.extend({
  cutId: id,
  fields: draftFields.default({}),
  number: z.int32().min(1).optional(),
});

/** `file` is a design file less its history, which is these sources' rows. `stop` ends the work on it. */
export const previewDesignInput = inTarget.extend({
  sourceIds: z.array(id).max(REGRESSION_LIMITS.studies),
  file: z.record(z.string(), z.unknown()),
  curves: z.boolean().default(false),
  stop: z.boolean().default(false),
});

export const acknowledgeInput = inTarget.extend({ contextHash: id });

export const inVersion = inTarget.extend({ number: z.int32().min(1) });
export const exportRowsInput = inVersion.extend({ cutId: id, scenarioId: z.string().max(100) });
export const runVersionInput = inVersion.extend({ cutId: id });
export const inRun = inProject.extend({ runId: id });
