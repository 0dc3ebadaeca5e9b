import { readOptionsSchema } from "@priorwork/data/table";
import { z } from "zod";
import { id, inTarget, optionalText, targetHash, TEXT_LIMITS } from "./fields";
import { harmonizationInput } from "./sources";

const FIELDS = [
  "name",
  "citation",
  "registryNumber",
  "start",
  "events",
  "n",
  "exposure",
  "mean",
  "sd",
  "estimate",
  "se",
] as const;

/** Pasted `text` with the answers on how to `read` it, or else an uploaded file. */
export const importSourcesInput = inTarget.extend({
  targetHash,
  text: z
    .string()
    .max(200_000, { error: "Paste at most 200,000 characters, or upload the table." })
    .default(""),
  read: readOptionsSchema.optional(),
  fileId: id.optional(),
  /** Which column holds each field, where the names do not say. Null is none. */
  columns: z.partialRecord(z.enum(FIELDS), z.string().max(1000).nullable()).optional(),
  /** When every study's outcome was assessed, if that is the same for all. */
  window: optionalText(TEXT_LIMITS.name),
  /** What holds for every study alike. Each gets it as its own record. */
  harmonization: harmonizationInput.pick({ findings: true, decision: true, reason: true }).optional(),
});
