import { countOf } from "@priorwork/data/steps";
import { FILE_LIMITS } from "@priorwork/data/table";
import { z } from "zod";
import { confirmation, email, id, inProject } from "../records";

const MB = 2 ** 20;

/** They bind an export too, so that every bundle can be verified and imported. */
export const BUNDLE_LIMITS = {
  bytes: 200 * MB,
  unpackedBytes: 500 * MB,
  memberBytes: FILE_LIMITS.bytes,
  members: 20_000,
};

export const inMegabytes = (bytes: number) => `${bytes / MB} MB`;

export const BUNDLE_TOO_LARGE = `This is too large: a bundle can have at most ${inMegabytes(BUNDLE_LIMITS.bytes)}.`;

/** What holds even for a bundle that verifies. */
export const UNPROVABLE = [
  "Who signed it. Anyone can make a key and a consistent record, so get the server's fingerprint from its operator, by another way than the bundle.",
  "That the server's operator did not rewrite the whole record. Only a checkpoint or a bundle that was kept from earlier shows that.",
  "That times, names, attestations and typed figures are true, or that nobody saw outcomes elsewhere. A signature is the server's word that an account gave its password.",
  "That the methods are right: results are computed again by the same engine. Nor that the words and pictures of a document agree with them.",
  "Anything that happened after the export.",
];

export const exportBundleInput = inProject.extend({ files: confirmation });
export const inImport = z.object({ importId: id });
export const addReaderInput = inImport.extend({ email });

/** Of a bundle that is intact, and that another engine made. */
export const UNREPRODUCED =
  "Its hashes, trail and signatures hold, but another version of the engine made it, and this one does not give " +
  "all its figures or labels again. A correction since then would do that, and so would a forgery, so they are " +
  "not verified. Check it with the release that made it.";

/** How to begin saying that a bundle passed, when some of its results could not be computed again. */
export function verifiedInWords(checks: { uncomputed?: number }[]): string {
  const count = checks.reduce((sum, { uncomputed = 0 }) => sum + uncomputed, 0);
  return count > 0
    ? `Verified but for ${countOf(count, "result")}, taken as stored in whole or in part`
    : "Verified";
}
