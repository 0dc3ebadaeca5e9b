import { purgeFileInput, type Worksheet } from "@priorwork/domain/records";
import { dropJobs } from "../jobs/enqueue";
import { restartRunsWithout } from "../runs/run-job";
import { type HarmonizationContent, readSources } from "../sources/read-sources";
import { recordHarmonization } from "../sources/record-harmonization";
import { readTargets } from "../targets/read-targets";
import { command, done, type Entry, member, pack, type ProjectScope, unchanged, unpack } from "../use-case";
import { fileIdsOf, readWorksheets } from "../worksheets/read-worksheets";
import { fileInEvent, findFile } from "./find-files";

/** The steps stay, to serve another file, except those that name participants. */
function without(fileId: string, sheet: Worksheet): Worksheet {
  const namesParticipants = ({ step, column }: Worksheet["steps"][number]) =>
    step === "restrict" &&
    typeof column === "string" &&
    column.toLowerCase() === sheet.participant.toLowerCase();
  return {
    ...sheet,
    fileId: sheet.fileId === fileId ? null : sheet.fileId,
    tables: sheet.tables.filter((table) => table.fileId !== fileId),
    steps: sheet.steps.filter((step) => !namesParticipants(step)),
  };
}

/** A purge erases the signs that a file was replaced or read anew, which must not bring its old decision back. */
async function withdrawReopened(scope: ProjectScope, sourceId: string | null): Promise<Entry[]> {
  const events: Entry[] = [];
  for (const target of sourceId ? await readTargets(scope) : []) {
    const source = (await readSources(scope, target)).find(({ id }) => id === sourceId);
    if (!source?.filesChanged || source.standing.status !== "reopened") continue;
    const { content } = await scope.tx.harmonization.findFirstOrThrow({
      where: { sourceId: source.id, targetId: target.id },
      orderBy: { number: "desc" },
    });
    const reason =
      "Withdrawn at a purge: the file had been replaced or read in another way since the decision.";
    const withdrawn = { ...unpack<HarmonizationContent>(content), decision: null, reason };
    events.push(...(await recordHarmonization(scope, source, target, withdrawn)).events);
  }
  return events;
}

/** Deletes a file's bytes and all that holds its cells or identifiers. Workers see the purge and drop their copies. */
export const purgeFile = command({
  input: purgeFileInput,
  allow: member("purgeFiles"),
  async run(scope, { projectId, fileId, reason }) {
    const { tx, actor } = scope;
    const { file, owner } = await findFile(scope, fileId);
    if (file.purge) return unchanged(undefined);

    const withdrawals = await withdrawReopened(scope, file.sourceId);
    await tx.filePurge.create({ data: { fileId, reason, authorId: actor.id } });
    await tx.fileChunk.deleteMany({ where: { fileId } });
    await restartRunsWithout(tx, fileId);
    await dropJobs(tx, { fileIds: { has: fileId } });
    await tx.participantSet.deleteMany({ where: { projectId, fileIds: { has: fileId } } });
    for (const { ownerId, targetId, sheet } of owner ? await readWorksheets(tx, owner) : []) {
      if (!fileIdsOf(sheet).includes(fileId)) continue;
      await tx.worksheet.update({
        where: { ownerId_targetId: { ownerId, targetId } },
        data: { draft: pack(without(fileId, sheet)).content, revision: { increment: 1 } },
      });
    }
    const { name, hash } = file;
    return done(
      undefined,
      { type: "file.purged", ...fileInEvent(file, owner), name, hash, reason },
      ...withdrawals,
    );
  },
});
