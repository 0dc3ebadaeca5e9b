import { randomBytes } from "node:crypto";
import type { Database } from "./connect";

/** A random key, made on first use and the same from then on for every server of this database. */
export async function keptSecret(db: Database, name: string): Promise<string> {
  await db.secret.createMany({
    data: { name, value: randomBytes(32).toString("hex") },
    skipDuplicates: true,
  });
  return (await db.secret.findUniqueOrThrow({ where: { name } })).value;
}
