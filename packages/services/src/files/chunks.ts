import { createHash } from "node:crypto";
import type { Database, Transaction } from "@priorwork/db";
import { dropJobs } from "../jobs/enqueue";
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

/** Part of a file, from only the chunks that it touches. */
export async function readRange(tx: Transaction, fileId: string, start: number, length: number) {
  const position = { gte: Math.floor(start / CHUNK_BYTES), lt: Math.ceil((start + length) / CHUNK_BYTES) };
  const chunks = await tx.fileChunk.findMany({ where: { fileId, position }, orderBy: { position: "asc" } });
  const offset = start % CHUNK_BYTES;
  return Buffer.concat(chunks.map(({ bytes }) => bytes)).subarray(offset, offset + length);
}

async function sizeOfUpload(db: Database, id: string): Promise<number> {
  const [{ size }] = await db.$queryRaw<[{ size: number }]>`
    SELECT coalesce(sum(length(bytes)), 0)::int AS size FROM "FileChunk" WHERE "fileId" = ${id}`;
  return size;
}

/** A whole file, or an upload that waits to be verified, for the worker. */
export async function readBytes(db: Database, id: string): Promise<Uint8Array<ArrayBuffer>> {
  const file = (await db.storedFile.findUnique({ where: { id } })) ?? {
    id,
    size: await sizeOfUpload(db, id),
  };
  const bytes = new Uint8Array(file.size);
  let filled = 0;
  for await (const chunk of readChunks(db, file)) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

/** Deletes an upload with its bytes and its jobs, unless it has become a file. */
export async function dropUpload(tx: Transaction, id: string): Promise<void> {
  if ((await tx.upload.deleteMany({ where: { id } })).count === 0) return;
  await dropJobs(tx, { fileIds: { has: id } });
  await tx.fileChunk.deleteMany({ where: { fileId: id } });
}

export const discardUpload = (db: Database, id: string): Promise<void> =>
  db.$transaction((tx) => dropUpload(tx, id));

/** Deletes what a server left when it was killed in the middle of an upload. */
export async function sweepUploads(db: Database): Promise<void> {
  const where = { createdAt: { lt: later(await databaseTime(db), -LONGEST_UPLOAD) } };
  for (const { id } of await db.upload.findMany({ where })) await discardUpload(db, id);
}
