import { refuseDamaged, refuseUnpackedSize } from "./refuse";

/** Runs one of zlib's functions, which must be given a `maxOutputLength`, and words its failures. */
export function unpack(inflate: () => Uint8Array): Uint8Array {
  try {
    return inflate();
  } catch (error) {
    return error instanceof RangeError
      ? refuseUnpackedSize()
      : refuseDamaged("its compressed data cannot be unpacked");
  }
}
