import { hash } from "node:crypto";

const WIDTH = BigUint64Array.BYTES_PER_ELEMENT;

/** Sorted 64-bit keyed hashes. Two sets of a million share one by chance once in 18 million times. */
export function hashIdentifiers(identifiers: string[], key: string): Uint8Array<ArrayBuffer> {
  const hashes = new BigUint64Array(identifiers.length);
  const bytes = Buffer.from(hashes.buffer);
  identifiers.forEach((identifier, index) => {
    bytes.write(hash("sha256", `${key}:${identifier}`), index * WIDTH, WIDTH, "hex");
  });
  return new Uint8Array(hashes.sort().buffer);
}

/** How many hashes two sets have in common. */
export function countShared(first: Uint8Array, second: Uint8Array): number {
  // Copied, since a view of 64-bit numbers must be aligned.
  const a = new BigUint64Array(new Uint8Array(first).buffer);
  const b = new BigUint64Array(new Uint8Array(second).buffer);
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const [left = 0n, right = 0n] = [a[i], b[j]];
    if (left === right) shared++;
    if (left <= right) i++;
    if (left >= right) j++;
  }
  return shared;
}
