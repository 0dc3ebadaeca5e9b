import { refuseDamaged } from "./refuse";

/** Reads the fields of a binary file. A field that lies outside it is a refusal. */
export class Bytes {
  private readonly view: DataView;

  constructor(
    readonly all: Uint8Array,
    readonly littleEndian: boolean,
  ) {
    this.view = new DataView(all.buffer, all.byteOffset, all.byteLength);
  }

  private check(at: number, length: number): void {
    if (!(at >= 0 && length >= 0 && at + length <= this.all.length))
      refuseDamaged("a part that it lists is missing");
  }

  /** An unsigned integer of 1, 2, 4 or 8 bytes. */
  uint(at: number, size: number): number {
    this.check(at, size);
    if (size === 1) return this.view.getUint8(at);
    if (size === 2) return this.view.getUint16(at, this.littleEndian);
    if (size === 4) return this.view.getUint32(at, this.littleEndian);
    return Number(this.view.getBigUint64(at, this.littleEndian));
  }

  slice(at: number, length: number): Uint8Array {
    this.check(at, length);
    return this.all.subarray(at, at + length);
  }

  part(at: number, length: number): Bytes {
    return new Bytes(this.slice(at, length), this.littleEndian);
  }

  /** A keyword or number that the format itself spells in ASCII. */
  ascii(at: number, length: number): string {
    return String.fromCharCode(...this.slice(at, length));
  }
}

export function hasAscii(bytes: Uint8Array, text: string, at = 0): boolean {
  for (let index = 0; index < text.length; index++)
    if (bytes[at + index] !== text.charCodeAt(index)) return false;
  return true;
}
