import type { Database } from "@priorwork/db";
import type { Notary } from "./notary";

/** The row of `Secret` that holds its fingerprint. */
export const KEY_IN_USE = "audit-fingerprint";
const name = KEY_IN_USE;

/** The same notary, which also trusts what these earlier keys signed. */
export const trustingFormerKeys = (notary: Notary, fingerprints: string[]): Notary => ({
  ...notary,
  knownFingerprints: async () => [...new Set([...(await notary.knownFingerprints()), ...fingerprints])],
});

/**
 * Records the notary's key as the one that this database's servers sign with, if there is none yet or the notary
 * knows the one that it replaces. Returns the fingerprint that is then on record.
 */
export async function agreeKey(db: Database, notary: Notary): Promise<string> {
  const value = notary.fingerprint;
  await db.secret.createMany({ data: { name, value }, skipDuplicates: true });
  await db.secret.updateMany({
    where: { name, value: { in: await notary.knownFingerprints() } },
    data: { value },
  });
  return (await db.secret.findUniqueOrThrow({ where: { name } })).value;
}
