import { exitCodeOf, Failure } from "../serve/failure";
import { prepareDatabase } from "../serve/migrations";
import { readSettings } from "../serve/settings";

/** Migrates a Postgres server and grants the application's role its privileges. Returns the exit code. */
export const migrate = () =>
  exitCodeOf(async () => {
    const settings = readSettings(process.env);
    if (!settings.databaseUrl) {
      throw new Failure(
        "Set DATABASE_URL to the Postgres server. `serve` migrates the embedded database.",
        2,
      );
    }
    await prepareDatabase(settings, settings.databaseUrl);
    console.log("The database is up to date.");
  });
