import { createHash } from "node:crypto";
import type { Database } from "@priorwork/db";
import { databaseTime } from "../use-case/clock";
import { later, MINUTE } from "../use-case";

/** Each is a statement of its own, short enough that the embedded database serves others in between. */
const CHUNK_BYTES = 512 * 1024;
const LONGEST_UPLOAD = 60 * MINUTE;

/** Stores the bytes of an upload as they arrive. `checkSize` hears the running total, and may throw. */
export async function writeChunks(
  db: Database,
  fileId: string,
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  checkSize: (size: number) => void,
) {
  const digest = createHash("sha256");
  const chunk = new Uint8Array(CHUNK_BYTES);
  let [size, filled, position] = [0, 0, 0];
  async function flush() {
    await db.fileChunk.createMany({ data: { fileId, position: position++, bytes: chunk.slice(0, filled) } });
    filled = 0;
  }
  for await (const piece of body) {
    checkSize((size += piece.length));
    digest.update(piece);
    for (let start = 0; start < piece.length;) {
      const part = piece.subarray(start, start + CHUNK_BYTES - filled);
      chunk.set(part, filled);
      start += part.length;
      filled += part.length;
      if (filled === CHUNK_BYTES) await flush();
    }
  }
  if (filled > 0) await flush();
  return { size, hash: digest.digest("hex") };
}

export async function* readChunks(
  db: Database,
  file: { id: string; size: number },
): AsyncGenerator<Uint8Array> {
  for (let position = 0, read = 0; read < file.size; position++) {
    const chunk = await db.fileChunk.findUnique({
      where: { fileId_position: { fileId: file.id, position } },
    });
    if (!chunk) throw new Error("The file was purged while it was being read.");
    read += chunk.bytes.length;
    yield chunk.bytes;
  }
}

/** A whole file, for the worker. */
export async function readBytes(db: Database, id: string): Promise<Uint8Array<ArrayBuffer>> {
  const file = await db.storedFile.findUniqueOrThrow({ where: { id } });
  const bytes = new Uint8Array(file.size);
  let filled = 0;
  for await (const chunk of readChunks(db, file)) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

/** Deletes an upload with its bytes, unless it has become a file. */
export function discardUpload(db: Database, id: string): Promise<void> {
  return db.$transaction(async (tx) => {
    const { count } = await tx.upload.deleteMany({ where: { id } });
    if (count > 0) await tx.fileChunk.deleteMany({ where: { fileId: id } });
  });
}

/** Deletes what a server left when it was killed in the middle of an upload. */
export async function sweepUploads(db: Database): Promise<void> {
  const where = { createdAt: { lt: later(await databaseTime(db), -LONGEST_UPLOAD) } };
  for (const { id } of await db.upload.findMany({ where })) await discardUpload(db, id);
}
