import type { Database } from "@priorwork/db";
import {
  agreeKey,
  appointNotary,
  connect,
  keepSigning,
  openMemoryNotary,
  openNotary,
  trustingFormerKeys,
} from "@priorwork/services";
import { auditPlaceOf } from "./audit-place";
import { Failure, failWith } from "./failure";
import type { Settings } from "./settings";

function openKey(settings: Settings, db: Database) {
  const [place, auditKey = ""] = [auditPlaceOf(settings), settings.auditKey];
  if (!place) return openMemoryNotary(db, auditKey);
  const { folder } = place;
  return openNotary({ ...place, secret: auditKey || undefined }).catch(
    failWith(
      `Cannot keep the audit trail's key in ${folder}. Set PRIORWORK_DATA to a folder that can be written.`,
    ),
  );
}

const anotherKey = (agreed: string, own: string) =>
  new Failure(
    `This database's audit trails are signed with the key ${agreed}, and this server's is ${own}.\n` +
      "Give every server the same PRIORWORK_AUDIT_KEY. A server that made its own keeps it in audit/secret, under " +
      "PRIORWORK_DATA.\nTo replace the key, or if it is lost, add the first fingerprint to PRIORWORK_FORMER_KEYS.",
    2,
  );

/** Signs the audit trails for as long as the server runs, with a key that is never in the database. */
export async function startCheckpoints(settings: Settings, url: string) {
  const db = connect(url);
  const notary = trustingFormerKeys(await openKey(settings, db), settings.formerKeys);
  // Only a Postgres server can be shared.
  if (settings.databaseUrl) {
    const agreed = await agreeKey(db, notary);
    if (agreed !== notary.fingerprint) throw anotherKey(agreed, notary.fingerprint);
  }
  appointNotary(notary);
  console.log(`Signing audit checkpoints with the key ${notary.fingerprint}`);

  const signing = keepSigning(db, notary);
  return {
    notary,
    async close(): Promise<void> {
      await signing.close();
      await db.$disconnect();
    },
  };
}
