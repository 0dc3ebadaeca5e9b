import { readOptionsSchema } from "@priorwork/data/table";
import { z } from "zod";
import { CUT_KINDS } from "./cuts";
import { confirmation, id, inProject, requiredText } from "./fields";

/** For one source or data cut, not counting those that were purged. */
export const MOST_FILES = 50;
export const LARGEST_SUMMARY_TABLE = 2 ** 20;

/** A file belongs to a source or to a data cut. */
export const ownerFields = { sourceId: id.optional(), cutId: id.optional() };
export const inOwner = inProject.extend(ownerFields);
export const inFile = inProject.extend({ fileId: id });

/** With no source or cut, the file is a table of study summaries. */
export const uploadInput = inOwner
  .extend({
    name: requiredText("The file has no name.", 255).regex(/^[^\p{Cc}/\\]*$/u, {
      error: "A file's name cannot hold a slash or a control character.",
    }),
    /** Makes a data cut of this kind for the file. */
    newCut: z.enum(CUT_KINDS).optional(),
    confirmUnblinding: confirmation,
  })
  .refine(({ sourceId, cutId, newCut }) => [sourceId, cutId, newCut].filter(Boolean).length <= 1, {
    error: "A file belongs to one source or one data cut.",
  });

export const readFileInput = inFile.extend({ choices: readOptionsSchema });
export const purgeFileInput = inFile.extend({ reason: requiredText("Say why the file must go.") });
