import { refuseDamaged } from "../refuse";

/** Fills `row` exactly from `packed`, or refuses. */
export type Decompress = (packed: Uint8Array, row: Uint8Array) => void;

class Expansion {
  private from = 0;
  private to = 0;

  constructor(
    private readonly packed: Uint8Array,
    private readonly row: Uint8Array,
  ) {}

  get isDone(): boolean {
    return this.from >= this.packed.length;
  }

  byte(): number {
    return this.packed[this.from++] ?? this.fail();
  }

  copy(count: number): void {
    for (let left = count; left > 0; left--) this.row[this.to++] = this.byte();
  }

  fill(count: number, byte: number): void {
    this.row.fill(byte, this.to, (this.to += count));
  }

  repeat(distance: number, count: number): void {
    for (let left = count; left > 0; left--, this.to++)
      this.row[this.to] = this.row[this.to - distance] ?? this.fail();
  }

  finish(): void {
    if (this.to !== this.row.length) this.fail();
  }

  fail(): never {
    return refuseDamaged("a compressed row does not unpack to its length");
  }
}

/** The bytes that have commands of their own: @, the blank and zero. */
const FILLERS = [0x40, 0x20, 0];

/** COMPRESS=CHAR. The high half of each command byte says what to do, and the low half how often. */
export const decompressRuns: Decompress = (packed, row) => {
  const out = new Expansion(packed, row);
  while (!out.isDone) {
    const control = out.byte();
    const [command, low] = [control >> 4, control & 15];
    if (command <= 1) out.copy(command * 4096 + low * 256 + out.byte() + 64);
    else if (command === 2) out.copy(low + 96);
    else if (command === 3) out.fail();
    else if (command === 4) out.fill(low * 256 + out.byte() + 18, out.byte());
    else if (command <= 7) out.fill(low * 256 + out.byte() + 17, FILLERS[command - 5] ?? 0);
    else if (command <= 11) out.copy((command - 8) * 16 + low + 1);
    else if (command === 12) out.fill(low + 3, out.byte());
    else out.fill(low + 2, FILLERS[command - 13] ?? 0);
  }
  out.finish();
};

/** COMPRESS=BINARY, which is Ross's data compression. Sixteen flags tell plain bytes from commands. */
export const decompressRoss: Decompress = (packed, row) => {
  const out = new Expansion(packed, row);
  while (!out.isDone) {
    const flags = out.byte() * 256 + out.byte();
    for (let flag = 0x8000; flag > 0 && !out.isDone; flag >>= 1) {
      if (!(flags & flag)) {
        out.copy(1);
        continue;
      }
      const control = out.byte();
      const [command, low] = [control >> 4, control & 15];
      if (command === 0) out.fill(low + 3, out.byte());
      else if (command === 1) out.fill(low + out.byte() * 16 + 19, out.byte());
      else out.repeat(low + out.byte() * 16 + 3, command === 2 ? out.byte() + 16 : command);
    }
  }
  out.finish();
};
