import { join } from "node:path";
import { appointNotary, connect, keepSigning, openNotary } from "@priorwork/services";
import { failWith } from "./failure";
import type { Settings } from "./settings";

/** Signs the audit trails for as long as the server runs, with a key that is never in the database. */
export async function startCheckpoints({ dataFolder, databaseUrl, auditKey }: Settings, url: string) {
  const folder = join(dataFolder, "audit");
  const server = databaseUrl && new URL(databaseUrl);
  const database = server ? server.host + server.pathname : "embedded";
  const notary = await openNotary({ folder, database, secret: auditKey }).catch(
    failWith(
      `Cannot keep the audit trail's key in ${folder}. Set PRIORWORK_DATA to a folder that can be written.`,
    ),
  );
  appointNotary(notary);
  console.log(`Signing audit checkpoints with the key ${notary.fingerprint}`);

  const db = connect(url);
  const signing = keepSigning(db, notary);
  return {
    async close(): Promise<void> {
      await signing.close();
      await db.$disconnect();
    },
  };
}
