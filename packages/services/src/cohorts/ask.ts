// Only the worker derives rows, so a page asks it, again and again until there is an answer.
import { clearSlot, enqueue, readJob, readJobInput } from "../jobs/enqueue";
import type { InputOf } from "../tasks";
import { hashOf, type ProjectScope } from "../use-case";

// A failed job's own message could quote a sealed file.
const FAILED = { reason: "The worker could not finish this. Try again, or use fewer covariates or draws." };

/** Each person has one job at a time for each question about a target. */
export const slotFor = ({ actor }: ProjectScope, targetId: string, question: string) =>
  `cohorts/${targetId}/${actor.id}/${question}`;

/** The answer is null while the worker is at it. */
export async function ask<Kind extends "fitPreview" | "weightsPreview" | "designPreview" | "exportRows">(
  { tx }: ProjectScope,
  slot: string,
  kind: Kind,
  input: InputOf<Kind>,
) {
  const hasFailed = (await readJob(tx, slot, kind))?.state === "failed";
  if (hasFailed && hashOf({ ...(await readJobInput(tx, slot, kind))?.input }) === hashOf(input)) {
    await clearSlot(tx, slot);
    return { answer: FAILED, progress: 1 };
  }
  const { result: answer, progress } = await enqueue(tx, slot, kind, input);
  return { answer, progress };
}
