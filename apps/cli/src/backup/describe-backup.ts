import { countOf } from "@priorwork/data/steps";
import type { CheckedBackup } from "@priorwork/services/backups";

export function describeBackup({ createdAt, sha256, counts, trails, broken, fingerprints }: CheckedBackup) {
  const held = Object.entries(counts).map(([noun, count]) => countOf(count, noun));
  const verdict = broken.length > 0 ? `${broken.length} of ${trails} BROKEN` : `${trails}, all intact`;
  return [
    `  Made at       ${createdAt}`,
    `  Holds         ${held.join(", ")}`,
    `  Audit trails  ${verdict}`,
    ...broken.map((line) => `                ${line}`),
    ...fingerprints.map((fingerprint) => `  Audit key     ${fingerprint}`),
    `  Digest        ${sha256}`,
  ];
}
