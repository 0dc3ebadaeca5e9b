import { knownMigrations } from "../migrate";
import { BackupRefusal } from "./file";

/** They must be this build's first migrations, in order. */
export async function demandKnown(migrations: string[], whose: string): Promise<void> {
  const known = await knownMigrations();
  const unknown = migrations.find((name, index) => name !== known[index]);
  if (unknown === undefined) return;
  throw new BackupRefusal(
    `${whose} is from a later build: this one does not know its migration ${unknown}. Use that Priorwork, or a later one.`,
  );
}
