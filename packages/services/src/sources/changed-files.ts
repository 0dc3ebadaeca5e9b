import type { Transaction } from "@priorwork/db";
import { stepSchema } from "@priorwork/data/steps";
import type { Derivation, UsedFile } from "@priorwork/domain/harmonization";
import type { Worksheet } from "@priorwork/domain/records";
import { fileSlot } from "../files/find-files";
import type { InputOf } from "../tasks";
import { hashOf, unpack } from "../use-case";

/**
 * The sources whose decision rests on a file that their worksheet has replaced, or that is now read by other
 * answers. A purge is no such change, and nor are steps that someone is trying out.
 */
export async function withChangedFiles(
  tx: Transaction,
  targetId: string,
  pinned: Map<string, UsedFile[]>,
): Promise<Set<string>> {
  if (pinned.size === 0) return new Set();
  const worksheets = await tx.worksheet.findMany({
    where: { targetId, ownerId: { in: [...pinned.keys()] } },
  });
  const readings = await tx.job.findMany({
    where: { slot: { in: [...pinned.values()].flat().map(({ id }) => fileSlot(id)) } },
    select: { input: true },
  });
  const answersNow = new Map(
    readings.flatMap(({ input }) =>
      unpack<InputOf<"readFile">>(input).files.map(({ id, choices }) => [id, choices] as const),
    ),
  );
  function isReread({ id, choices, answers }: UsedFile) {
    const now = answersNow.get(id);
    if (!now) return false;
    const names = Object.keys({ ...answers, ...now });
    return names.some((name) => Reflect.get(now, name) !== Reflect.get(choices, name));
  }

  const changed = worksheets.filter(({ ownerId, draft }) => {
    const { fileId, tables } = unpack<Worksheet>(draft);
    const isReplaced = ({ table, id }: UsedFile) =>
      [{ name: null, fileId }, ...tables].some(
        (now) => now.name === table && now.fileId && now.fileId !== id,
      );
    return pinned.get(ownerId)?.some((file) => isReplaced(file) || isReread(file));
  });
  return new Set(changed.map(({ ownerId }) => ownerId));
}

/** The sources whose working steps, or identifier, are no longer those that their decision pinned. */
export async function withEditedSteps(
  tx: Transaction,
  targetId: string,
  pinned: Map<string, Pick<Derivation, "steps" | "participant">>,
): Promise<Set<string>> {
  const worksheets = await tx.worksheet.findMany({
    where: { targetId, ownerId: { in: [...pinned.keys()] } },
  });
  const edited = worksheets.filter(({ ownerId, draft }) => {
    const { fileId, steps, participant } = unpack<Worksheet>(draft);
    const decided = pinned.get(ownerId);
    // A purge takes the file, and with it the steps that name participants.
    if (!fileId || !decided) return false;
    const working = steps.map((step) => stepSchema.safeParse(step).data ?? step);
    return hashOf([working, participant]) !== hashOf([decided.steps, decided.participant ?? ""]);
  });
  return new Set(edited.map(({ ownerId }) => ownerId));
}
