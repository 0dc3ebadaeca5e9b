import { generateKeyPairSync } from "node:crypto";
import { appointNotary, type Notary } from "../audit/notary";
import { fingerprintOf, publicKeyOf } from "../proof";

/** A server's key, with no folder. It remembers no checkpoint, so a test can put a database back as it was. */
export function appointTestNotary(): Notary {
  const { privateKey } = generateKeyPairSync("ed25519");
  const fingerprint = fingerprintOf(publicKeyOf(privateKey));
  const notary = {
    privateKey,
    fingerprint,
    knownFingerprints: async () => [fingerprint],
    chains: async () => [],
    lastSigned: async () => undefined,
    remember: async () => {},
  };
  appointNotary(notary);
  return notary;
}
