import { z } from "zod";

export const TEXT_LIMITS = { name: 200, text: 5000 } as const;

const atMost = (most: number) => ({ error: `Use at most ${most.toLocaleString("en")} characters.` });

export const optionalText = (most: number = TEXT_LIMITS.text) =>
  z.string().trim().max(most, atMost(most)).default("");

/** `prompt` is the message for an empty field. */
export const requiredText = (prompt: string, most: number = TEXT_LIMITS.text) =>
  z.string({ error: prompt }).trim().min(1, { error: prompt }).max(most, atMost(most));

export const id = z.string().min(1).max(100);

const badDay = { error: "Enter a real date as YYYY-MM-DD." };

/** A calendar day as YYYY-MM-DD. An empty field is no day. */
export const optionalDay = z
  .union([z.iso.date(badDay), z.literal(""), z.null()], badDay)
  .default(null)
  .transform((day) => day || null);

/** The `substanceHash` of the target that a form showed. */
export const targetHash = id.optional();

/** The revision that a form showed, so that it cannot undo a colleague's later one. 0 says that there was none. */
export const baseRevision = z.int32().min(0).default(0);

export const confirmation = z.boolean().default(false);

export const inProject = z.object({ projectId: id });
export const inTarget = inProject.extend({ targetId: id });
