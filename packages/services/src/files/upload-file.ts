import { randomUUID } from "node:crypto";
import { FILE_LIMITS } from "@priorwork/data/table";
import { LARGEST_SUMMARY_TABLE, MOST_FILES, uploadInput } from "@priorwork/domain/records";
import { z } from "zod";
import { checkNewCut, openCut } from "../cuts/open-cut";
import { keepSealed } from "../cuts/sealed-work";
import { enqueue } from "../jobs/enqueue";
import {
  type Caller,
  command,
  conflict,
  doneIfAny,
  type Entry,
  invalidField,
  member,
  type ProjectScope,
  ServiceError,
  unrecorded,
} from "../use-case";
import { discardUpload, writeChunks } from "./chunks";
import { demandEditor, fileInEvent, fileSlot, findOwner } from "./find-files";

type Upload = z.output<typeof uploadInput>;

/** Checked before the first byte is taken, and again when the last has come. */
async function admit(scope: ProjectScope, upload: Upload) {
  if (upload.newCut) {
    await checkNewCut(scope, upload.newCut, upload.confirmUnblinding);
    return null;
  }
  const owner = upload.sourceId || upload.cutId ? await findOwner(scope, upload) : null;
  demandEditor(scope, owner);
  if (owner && (await scope.tx.storedFile.count({ where: { ...owner.where, purge: null } })) >= MOST_FILES) {
    throw conflict(`“${owner.name}” can have at most ${MOST_FILES} files.`);
  }
  return owner;
}

function checkSize({ sourceId, cutId, newCut }: Upload, size: number): void {
  const [limit, kind] =
    sourceId || cutId || newCut ? [FILE_LIMITS.bytes, "file"] : [LARGEST_SUMMARY_TABLE, "table of summaries"];
  if (size <= limit) return;
  throw new ServiceError("tooLarge", `This is too large: a ${kind} can have at most ${limit / 2 ** 20} MB.`);
}

const begin = command({
  input: uploadInput.safeExtend({ statedSize: z.int().min(0).optional() }),
  allow: member("enterOutcomes"),
  async run(scope, upload) {
    await admit(scope, upload);
    checkSize(upload, upload.statedSize ?? 0);
    const { id } = await scope.tx.upload.create({ data: { id: randomUUID() } });
    return unrecorded({ id, upload });
  },
});

const finish = command({
  input: uploadInput.safeExtend({ id: z.string(), size: z.int(), hash: z.string() }),
  allow: member("enterOutcomes"),
  async run(scope, upload) {
    const { tx, projectId, actor } = scope;
    const { id, name, size, hash, newCut } = upload;
    let owner = await admit(scope, upload);
    if ((await tx.upload.deleteMany({ where: { id } })).count === 0) {
      throw conflict("The upload took too long. Send the file again.");
    }
    const events: Entry[] = [];
    if (newCut) {
      const { cut, unblinding } = await openCut(scope, newCut, upload.confirmUnblinding);
      events.push({ type: "cut.opened", cutId: cut.id, cut: cut.name, sealed: cut.sealed }, ...unblinding);
      owner = await findOwner(scope, { cutId: cut.id });
    }
    await tx.storedFile.create({
      data: { id, projectId, ...owner?.where, name, size, hash, authorId: actor.id },
    });
    const file = { id, name, size, hash, choices: {} };
    await enqueue(tx, fileSlot(id), "readFile", { files: [file], isSummaries: !owner });
    const uploaded = { type: "file.uploaded" as const, ...fileInEvent(file, owner) };
    if (owner?.cut?.sealed) await keepSealed(scope, owner.id, { ...uploaded, name, hash });
    // A small file's content could be guessed from its hash.
    events.push({ ...uploaded, hash: owner?.cut?.sealed ? null : hash });
    return doneIfAny({ fileId: id, cutId: owner?.cut?.id ?? null }, events);
  },
});

/** Streams a file into the database, and has it read. Unless all of it arrives and is accepted, nothing stays. */
export async function uploadFile(
  caller: Caller,
  input: z.input<typeof uploadInput> & { statedSize?: number },
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
) {
  const { id, upload } = await begin(caller, input);
  try {
    const { size, hash } = await writeChunks(caller.db, id, body, (total) => checkSize(upload, total));
    if (size !== (upload.statedSize ?? size))
      throw invalidField("", "The file did not arrive whole. Send it again.");
    if (size === 0) throw invalidField("", "This file is empty.");
    return await finish(caller, { ...upload, id, size, hash });
  } catch (error) {
    await discardUpload(caller.db, id);
    throw error;
  }
}
