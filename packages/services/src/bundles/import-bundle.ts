// A bundle waits as an upload while the worker verifies it. Only then does anything lasting come of it.
import { randomUUID } from "node:crypto";
import { BUNDLE_LIMITS, BUNDLE_TOO_LARGE, inImport } from "@priorwork/domain/bundles";
import { TEXT_LIMITS } from "@priorwork/domain/records";
import { z } from "zod";
import { discardUpload, dropUpload, writeChunks } from "../files/chunks";
import { clearSlot, enqueue, readJob, readJobInput } from "../jobs/enqueue";
import {
  type AccountScope,
  type Caller,
  command,
  conflict,
  done,
  found,
  invalidField,
  type Outcome,
  pack,
  ServiceError,
  signedIn,
  unchanged,
  unrecorded,
} from "../use-case";
import type { ImportContent } from "./read-import";

const MOST_FINDINGS = 20;

/** One for each account, so that unfinished imports cannot pile up. */
const slotOf = ({ actor }: AccountScope) => `import/${actor.id}`;

function checkSize(size: number): void {
  if (size > BUNDLE_LIMITS.bytes) throw new ServiceError("tooLarge", BUNDLE_TOO_LARGE);
}

const stated = z.object({ statedSize: z.int().min(0).optional() });

const begin = command({
  input: stated,
  allow: signedIn,
  async run({ tx }, { statedSize = 0 }) {
    checkSize(statedSize);
    return unrecorded((await tx.upload.create({ data: { id: randomUUID() } })).id);
  },
});

const askToVerify = command({
  input: z.object({ id: z.string(), size: z.int(), hash: z.string() }),
  allow: signedIn,
  async run(scope, file) {
    const earlier = await readJobInput(scope.tx, slotOf(scope), "verifyImport");
    if (earlier) await dropUpload(scope.tx, earlier.input.files[0].id);
    await enqueue(scope.tx, slotOf(scope), "verifyImport", { files: [{ ...file, name: "", choices: {} }] });
    return unrecorded({ importId: file.id });
  },
});

/** Takes the bytes, and has them verified. Follow it with `finishImport`. */
export async function uploadBundle(
  caller: Caller,
  input: z.input<typeof stated>,
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
) {
  const id = await begin(caller, input);
  try {
    const { size, hash } = await writeChunks(caller.db, id, body, checkSize);
    if (size !== (input.statedSize ?? size))
      throw invalidField("", "The file did not arrive whole. Send it again.");
    if (size === 0) throw invalidField("", "This file is empty.");
    return await askToVerify(caller, { id, size, hash });
  } catch (error) {
    await discardUpload(caller.db, id);
    throw error;
  }
}

type Progress =
  | { state: "verifying"; progress: number }
  | { state: "refused"; message: string; findings: { member: string; message: string }[] }
  | { state: "imported"; importId: string };

/** Ask until the state is no longer "verifying". Importing the same bytes again gives the first import. */
export const finishImport = command({
  input: inImport,
  allow: signedIn,
  async run(scope, { importId }): Promise<Outcome<Progress>> {
    const { tx, actor } = scope;
    const asked = await readJobInput(tx, slotOf(scope), "verifyImport");
    const { size, hash } = found(
      asked?.input.files.find(({ id }) => id === importId),
      "import",
    );
    const { state, progress, message, result } = found(
      await readJob(tx, slotOf(scope), "verifyImport"),
      "import",
    );
    if (state === "queued" || state === "running") return unchanged({ state: "verifying", progress });

    const same = await tx.importedBundle.findFirst({
      where: { hash, importerId: actor.id },
      select: { id: true },
    });
    if (same || !result?.record || !result.fingerprint) {
      await dropUpload(tx, importId);
      if (same) return unrecorded({ state: "imported", importId: same.id });
      return unrecorded({
        state: "refused",
        message:
          message ?? ["It fails verification.", ...(result?.notes ?? []).slice(0, MOST_FINDINGS)].join(" "),
        findings: result?.checks.flatMap(({ findings }) => findings).slice(0, MOST_FINDINGS) ?? [],
      });
    }

    await clearSlot(tx, slotOf(scope));
    if ((await tx.upload.deleteMany({ where: { id: importId } })).count === 0) {
      throw conflict("The import took too long. Send the file again.");
    }
    const { record, fingerprint, checks, notes, places } = result;
    await tx.importedBundle.create({
      data: {
        id: importId,
        size,
        hash,
        name: record.project.name.slice(0, TEXT_LIMITS.name),
        registryNumber: record.project.registryNumber,
        hasOutcomes: record.hasOutcomes,
        content: pack<ImportContent>({ record, fingerprint, checks, notes, places }).content,
        importerId: actor.id,
        readers: { create: { userId: actor.id } },
      },
      select: { id: true },
    });
    return done({ state: "imported", importId }, { type: "import.added", importId, hash, key: fingerprint });
  },
});
