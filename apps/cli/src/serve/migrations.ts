import { setTimeout as sleep } from "node:timers/promises";
import { findPowerOverRecords, migrate, refuseNewerDatabase, WrongVersion } from "@priorwork/db/migrate";
import { log } from "@priorwork/services/log";
import { Failure, failWith } from "./failure";
import type { Settings } from "./settings";

const WATCH_MS = 5_000;

/** Brings the database up to this build, or fails with the reason. */
export async function prepareDatabase({ databaseUrl, ownerUrl }: Settings, url: string): Promise<void> {
  const applied = await migrate(url, ownerUrl).catch((error: unknown) => {
    if (error instanceof WrongVersion) throw new Failure(error.message);
    return failWith("Cannot connect to the database or update it.")(error);
  });
  for (const name of applied) console.log(`Applied migration ${name}`);

  const power = databaseUrl && (await findPowerOverRecords(url));
  if (power) {
    log.warn(
      `The role in DATABASE_URL ${power}, so it can alter permanent records and drop their triggers. ` +
        "Serve with a role that owns nothing, and migrate with DATABASE_OWNER_URL.",
    );
  }
}

/** Settles only by failing, once a later build has migrated a Postgres server under this one. */
export async function watchForUpgrade({ databaseUrl }: Settings): Promise<never> {
  if (!databaseUrl) return new Promise(() => {});
  for (;;) {
    await sleep(WATCH_MS, undefined, { ref: false });
    await refuseNewerDatabase(databaseUrl).catch((error: unknown) => {
      // An outage is for the health check to report.
      if (error instanceof WrongVersion) throw new Failure(error.message);
    });
  }
}
