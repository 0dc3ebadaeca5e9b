import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { inflateRaw } from "node:zlib";
import { BUNDLE_LIMITS, BUNDLE_TOO_LARGE, inMegabytes } from "@priorwork/domain/bundles";
import { Refusal, sum } from "@priorwork/stats/schema";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { ZipFile as NewZip } from "yazl";

/** Where a member's packed bytes lie in the zip file, so that it can be read without the rest. */
export type Place = { start: number; length: number; size: number; deflated: boolean };

const [STORED, DEFLATED] = [0, 8];

/** A member's name, which a message may quote, can hold anything. */
export function refuse(message: string): never {
  throw new Refusal([{ path: "", message: message.replace(/\p{Cc}/gu, " ") }]);
}

function checkCount(count: number): void {
  if (count > BUNDLE_LIMITS.members) {
    refuse(
      `This has too many members: a bundle can have at most ${BUNDLE_LIMITS.members.toLocaleString("en")}.`,
    );
  }
}

/** By the sizes that members state, before any is unpacked. */
export function checkSizes(sizes: number[]): void {
  const { memberBytes, unpackedBytes } = BUNDLE_LIMITS;
  checkCount(sizes.length);
  if (sizes.some((size) => size > memberBytes) || sum(sizes) > unpackedBytes) {
    refuse(
      `This unpacks to too much: a bundle can hold ${inMegabytes(unpackedBytes)}, and ${inMegabytes(memberBytes)} in one member.`,
    );
  }
}

export function checkPackedSize(size: number): void {
  if (size > BUNDLE_LIMITS.bytes) refuse(BUNDLE_TOO_LARGE);
}

/** It compresses off the calling thread. */
export async function writeZip(members: Map<string, Uint8Array>, mtime: Date): Promise<Buffer<ArrayBuffer>> {
  checkSizes(Array.from(members.values(), ({ length }) => length));
  const zip = new NewZip();
  for (const [path, bytes] of members) zip.addBuffer(asBuffer(bytes), path, { mtime });
  zip.end();
  const bytes = await buffer(zip.outputStream);
  checkPackedSize(bytes.length);
  return bytes;
}

const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

async function placeOf(zip: ZipFile, entry: Entry): Promise<Place> {
  const { fileName, compressionMethod, compressedSize: length, uncompressedSize: size } = entry;
  if (entry.isEncrypted()) refuse("This zip file has a password. Use the bundle as it was exported.");
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED) {
    refuse(`“${fileName}” is packed by another method than Deflate. Use the bundle as it was exported.`);
  }
  const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  return { start, length, size, deflated: compressionMethod === DEFLATED };
}

async function placesIn(bytes: Uint8Array): Promise<Map<string, Place>> {
  const zip = await fromBufferPromise(asBuffer(bytes), { validateEntrySizes: false });
  checkCount(zip.entryCount);
  const places = new Map<string, Place>();
  // Most systems would unpack two names that differ only in case into one file.
  const seen = new Set<string>();
  for await (const entry of zip.eachEntry()) {
    const { fileName } = entry;
    if (fileName.endsWith("/") && entry.uncompressedSize === 0) continue;
    if (seen.has(fileName.toLowerCase())) refuse(`This zip file has two members named “${fileName}”.`);
    seen.add(fileName.toLowerCase());
    places.set(fileName, await placeOf(zip, entry));
  }
  return places;
}

/** Every member but folders. Nothing is unpacked, and nothing is ever written to a disk. */
export async function listZip(bytes: Uint8Array): Promise<Map<string, Place>> {
  checkPackedSize(bytes.length);
  const places = await placesIn(bytes).catch((error: Error) => {
    if (error instanceof Refusal) throw error;
    if (asBuffer(bytes).toString("latin1", 0, 2) !== "PK")
      refuse("This is not a zip file, so it is no bundle.");
    const [, name] = /^(?:absolute|invalid relative) path: (.*)/s.exec(error.message) ?? [];
    return refuse(
      name
        ? `The member “${name}” is named as a path outside the bundle.`
        : "This zip file is damaged or cut short. Download it again.",
    );
  });
  checkSizes(Array.from(places.values(), ({ size }) => size));
  return places;
}

/** Nothing if the bytes are damaged. It stops at the stated size, so a false one gains nothing. */
export async function unpackMember(packed: Uint8Array, place: Place): Promise<Uint8Array | undefined> {
  const bytes = place.deflated
    ? await promisify(inflateRaw)(packed, { maxOutputLength: place.size + 1 }).catch(() => undefined)
    : packed;
  return bytes?.length === place.size ? bytes : undefined;
}
