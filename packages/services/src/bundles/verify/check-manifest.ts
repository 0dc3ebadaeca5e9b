import { countOf } from "@priorwork/data/steps";
import { compareMembers, type Finding, type OpenBundle, PATHS } from "@priorwork/report/bundle";
import { fingerprintOf, isSignedBy } from "../../proof";
import type { Checked } from "./evidence";

function* findingsIn({ members, manifest }: OpenBundle, expectedKey?: string): Generator<Finding> {
  const [text, signature] = [members.get(PATHS.manifest), members.get(PATHS.signature)];
  if (!signature) yield { member: PATHS.signature, message: "It is missing." };
  if (!manifest || !text?.bytes) {
    yield {
      member: PATHS.manifest,
      message: text ? "It was changed, and is no longer a manifest." : "It is missing.",
    };
    return;
  }
  if (signature && !(signature.bytes && isSignedBy(manifest.publicKey, text.bytes, signature.bytes))) {
    yield {
      member: PATHS.manifest,
      message: `It does not match ${PATHS.signature}: one of the two was changed.`,
    };
  }
  const fingerprint = fingerprintOf(manifest.publicKey);
  if (expectedKey !== undefined && fingerprint !== expectedKey) {
    const message = `Its key is ${fingerprint}, and not the expected ${expectedKey}.`;
    yield { member: PATHS.manifest, message };
  }
  const listed = new Map(Object.entries(manifest.members));
  yield* compareMembers(members, listed, [PATHS.manifest, PATHS.signature], "the manifest");
}

export const checkManifest = (bundle: OpenBundle, expectedKey?: string): Checked => ({
  summary: `${countOf(bundle.members.size, "member")}, under the key's signature`,
  findings: [...findingsIn(bundle, expectedKey)],
  notes: bundle.ignored.map((name) => `“${name}” was left by a file manager, and is not covered.`),
});
