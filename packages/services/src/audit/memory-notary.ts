import type { Database } from "@priorwork/db";
import { log } from "../log";
import { type Checkpoint, fingerprintOf, isAuthentic, publicKeyOf } from "../proof";
import { keyFrom, type Notary } from "./notary";

/**
 * For a server with no folder. It goes on from the last checkpoints that its key signed, which the database's owner
 * can remove but not forge, and logs each new one so that a copy lies outside the database.
 */
export async function openMemoryNotary(db: Database, secret: string): Promise<Notary> {
  const privateKey = keyFrom(secret);
  const publicKey = publicKeyOf(privateKey);
  const fingerprint = fingerprintOf(publicKey);
  const rows = await db.$queryRaw<(Omit<Checkpoint, "signedAt"> & { signedAt: Date })[]>`
    SELECT DISTINCT ON (chain) chain, sequence, hash, "signedAt", "publicKey", signature
    FROM "Checkpoint" WHERE "publicKey" = ${publicKey} ORDER BY chain, sequence DESC`;
  const stored = rows.map((row) => ({ ...row, signedAt: row.signedAt.toISOString() })).filter(isAuthentic);
  const latest = new Map(stored.map((checkpoint) => [checkpoint.chain, checkpoint]));
  return {
    privateKey,
    fingerprint,
    knownFingerprints: async () => [fingerprint],
    chains: async () => [...latest.keys()],
    lastSigned: async (chain) => latest.get(chain),
    async remember(checkpoint) {
      latest.set(checkpoint.chain, checkpoint);
      log.info({ checkpoint }, "Signed a checkpoint");
    },
  };
}
