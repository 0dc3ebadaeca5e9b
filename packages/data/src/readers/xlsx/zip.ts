import { constants, crc32, inflateRawSync } from "node:zlib";
import { FILE_LIMITS } from "../../table/limits";
import { Bytes, hasAscii } from "../bytes";
import { refuse, refuseDamaged, refuseUnpackedSize } from "../refuse";
import { unpack } from "../unpack";

type Entry = { isDeflated: boolean; checksum: number; size: number; packedSize: number; offset: number };

const END_LENGTH = 22;
const IN_ZIP64 = 0xffff_ffff;
/** Deflate packs at most 1,032 to 1, so this much never unpacks to more than a few megabytes. */
const OPENING = 4096;

/** Where the directory begins, and how many entries it has. */
function findDirectory(file: Bytes): [number, number] {
  const last = file.all.length - END_LENGTH;
  for (let at = last; at >= Math.max(0, last - 0xffff); at--) {
    if (!hasAscii(file.all, "PK\x05\x06", at)) continue;
    if (!hasAscii(file.all, "PK\x06\x07", at - 20)) return [file.uint(at + 16, 4), file.uint(at + 10, 2)];
    const end64 = file.uint(at - 12, 8);
    return [file.uint(end64 + 48, 8), file.uint(end64 + 32, 8)];
  }
  return refuseDamaged("the list of its parts is missing");
}

function readEntry(file: Bytes, at: number, extra: Bytes): Entry {
  let wide = 0;
  const field = (offset: number) => {
    const value = file.uint(at + offset, 4);
    if (value !== IN_ZIP64) return value;
    if (wide === 0) {
      while (extra.uint(wide, 2) !== 1) wide += 4 + extra.uint(wide + 2, 2);
      wide += 4;
    }
    return extra.uint((wide += 8) - 8, 8);
  };
  if (file.uint(at + 8, 2) & 1) refuse("The file has a password. Save a copy without one.");
  const [size, packedSize, offset] = [field(24), field(20), field(42)];
  return {
    isDeflated: file.uint(at + 10, 2) !== 0,
    checksum: file.uint(at + 16, 4),
    size,
    packedSize,
    offset,
  };
}

/**
 * The parts of a zip archive, unpacked on request, checked, and together held to the limit on size. The readers are
 * synchronous, which yauzl is not, and fflate verifies no checksum.
 */
export class Zip {
  private readonly file: Bytes;
  private readonly entries = new Map<string, Entry>();
  private unpacked = 0;

  constructor(bytes: Uint8Array) {
    const file = (this.file = new Bytes(bytes, true));
    let [at, count] = findDirectory(file);
    for (; count > 0; count--) {
      if (!hasAscii(bytes, "PK\x01\x02", at)) refuseDamaged("the list of its parts is broken");
      const [nameLength, extraLength] = [file.uint(at + 28, 2), file.uint(at + 30, 2)];
      const name = new TextDecoder().decode(file.slice(at + 46, nameLength));
      const extra = file.part(at + 46 + nameLength, extraLength);
      this.entries.set(name.replaceAll("\\", "/").toLowerCase(), readEntry(file, at, extra));
      at += 46 + nameLength + extraLength + file.uint(at + 32, 2);
    }
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  private find(path: string): Entry & { packed: Uint8Array } {
    const entry = this.entries.get(path.toLowerCase()) ?? refuseDamaged("one of its parts is missing");
    const { file } = this;
    const start = entry.offset + 30 + file.uint(entry.offset + 26, 2) + file.uint(entry.offset + 28, 2);
    return { ...entry, packed: file.slice(start, entry.packedSize) };
  }

  private spend(bytes: number): void {
    if ((this.unpacked += bytes) > FILE_LIMITS.unpackedBytes) refuseUnpackedSize();
  }

  read(path: string): Uint8Array {
    const { isDeflated, packed, size, checksum } = this.find(path);
    const maxOutputLength = FILE_LIMITS.unpackedBytes - this.unpacked + 1;
    this.spend(size);
    // One chunk of the declared size saves joining many.
    const chunkSize = Math.max(size + 1, constants.Z_DEFAULT_CHUNK);
    const bytes = isDeflated ? unpack(() => inflateRawSync(packed, { maxOutputLength, chunkSize })) : packed;
    if (bytes.length !== size || crc32(bytes) !== checksum)
      refuseDamaged("one of its parts fails its checksum");
    return bytes;
  }

  /** The beginning of a part, unchecked. */
  peek(path: string): { bytes: Uint8Array; isWhole: boolean } {
    const { isDeflated, packed } = this.find(path);
    const opening = packed.subarray(0, OPENING);
    const finishFlush = constants.Z_SYNC_FLUSH;
    const bytes = isDeflated ? unpack(() => inflateRawSync(opening, { finishFlush })) : opening;
    this.spend(bytes.length);
    return { bytes, isWhole: packed.length <= OPENING };
  }
}
