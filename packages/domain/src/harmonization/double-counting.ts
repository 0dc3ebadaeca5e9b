import { type Arm, isTimesArm, totalsOf } from "@priorwork/stats/schema";
import type { Derivation, Participants } from "./evaluation";

/** The files and participants behind a source's figures, or the current trial's. */
export type Material = {
  /** A source's id, or `CURRENT_TRIAL`. */
  id: string;
  /** As a sentence names it. */
  name: string;
  fileHashes: string[];
  participants: Participants | null;
  distinctFrom: Record<string, string>;
};

/** How many identifiers two sets of participants have in common. */
export type Overlaps = (setId: string, otherSetId: string) => number;

/** A recorded reason settles shared serial numbers and equal figures, and no other cause. */
export type DoubleCount = {
  otherId: string;
  cause: "study" | "file" | "participants" | "serialNumbers" | "figures";
  reason: string;
};

export const materialOf = (id: string, name: string, records: Derivation | undefined): Material => ({
  id,
  name,
  fileHashes: records?.files.map(({ hash }) => hash) ?? [],
  participants: records?.participants ?? null,
  distinctFrom: records?.statements.distinctFrom ?? {},
});

const SERIAL =
  /^(\p{L}|ID|NO|PT|PAT|PATIENT|SUB|SUBJ|SUBJECT|PARTICIPANT)?[-_ .#]?\d{1,9}([-_ ./]\d{1,6})?$/iu;

/** Such as 17, P017 or 004-017: a count that any study could keep, perhaps within sites, with no study's name. */
export const isSerialNumber = (identifier: string): boolean => SERIAL.test(identifier);

const isExplained = (own: Material, other: Material) =>
  Boolean(own.distinctFrom[other.id] || other.distinctFrom[own.id]);

function compare(own: Material, other: Material, overlaps: Overlaps): DoubleCount | undefined {
  const otherId = other.id;
  if (own.fileHashes.some((hash) => other.fileHashes.includes(hash))) {
    return {
      otherId,
      cause: "file",
      reason: `${own.name} uses the same file as ${other.name}. A file cannot count twice, whichever rows are kept: split it, and give each its own part.`,
    };
  }
  if (!own.participants || !other.participants) return undefined;
  const shared = overlaps(own.participants.setId, other.participants.setId);
  if (shared === 0) return undefined;
  const identifiers = shared === 1 ? "1 identifier" : `${shared.toLocaleString("en")} identifiers`;
  const fact = `${own.name} shares ${identifiers} with ${other.name}.`;
  if (!own.participants.serial && !other.participants.serial) {
    return { otherId, cause: "participants", reason: `${fact} A participant cannot count twice.` };
  }
  if (isExplained(own, other)) return undefined;
  const reason = `${fact} They look like serial numbers: if these are different people, say how you know.`;
  return { otherId, cause: "serialNumbers", reason };
}

/** Every way in which `own` would count something that one of the others counts. */
export const doubleCounts = (own: Material, others: Material[], overlaps: Overlaps): DoubleCount[] =>
  others.flatMap((other) => compare(own, other, overlaps) ?? []);

/** `registry` is empty for a study with no registry number. */
export type Study = Material & { figures: Arm; registry: string; citation: string };

/** Covers an exposure that was rounded for print, interval by interval. */
const SAME_EXPOSURE = 1e-3;

/** Times are compared by their totals, which neither cut points nor a life table change. */
function areEqual(own: Arm, other: Arm): boolean {
  if (!isTimesArm(own) || !isTimesArm(other)) {
    return Object.entries(own).every(([name, value]) => Reflect.get(other, name) === value);
  }
  const [a, b] = [totalsOf(own), totalsOf(other)];
  return a.events === b.events && Math.abs(a.exposure - b.exposure) <= SAME_EXPOSURE * a.exposure;
}

/**
 * One study can come back with no trace of its participants: as typed figures, under other identifiers, or after a
 * purge. Two typed sources are compared only if they cite the same paper, since small published arms are often equal.
 */
export function equalFigures(own: Study, others: Study[]): DoubleCount[] {
  const isTwin = (other: Study) =>
    (own.fileHashes.length + other.fileHashes.length > 0 ||
      (own.citation !== "" && own.citation === other.citation)) &&
    !(own.registry && other.registry) &&
    !isExplained(own, other) &&
    areEqual(own.figures, other.figures);
  return others.filter(isTwin).map((other) => ({
    otherId: other.id,
    cause: "figures",
    reason:
      `${own.name} has the ${isTimesArm(own.figures) ? "same events and exposure" : "very same figures"} as ${other.name}. ` +
      "If these are different studies, give both their " +
      (own.fileHashes.length + other.fileHashes.length > 0
        ? "registry numbers, or say how you know when deciding on the file."
        : "registry numbers, or cite each study's own part of the paper."),
  }));
}
