import { connect, keptSecret } from "@priorwork/db";
import { migrate } from "@priorwork/db/migrate";
import { issueSetupLink } from "@priorwork/services";
import { openDatabase } from "./database";
import { Failure, failWith } from "./failure";
import { readSettings, type Settings } from "./settings";
import { listen } from "./web-server";

/** Runs the workspace until it is told to stop, and returns the exit code. */
export async function serve({ dev }: { dev: boolean }): Promise<number> {
  try {
    await runUntilStopped(readSettings(process.env), dev);
    return 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    return error.exitCode;
  }
}

async function runUntilStopped(settings: Settings, dev: boolean): Promise<void> {
  const web = await listen(settings, dev);
  const database = await openDatabase(settings);
  try {
    const applied = await migrate(database.url).catch(
      failWith("Cannot connect to the database or update it."),
    );
    for (const name of applied) console.log(`Applied migration ${name}`);

    const db = connect(database.url);
    console.log("Starting the web server");
    await web.open({
      DATABASE_URL: database.url,
      NEXTAUTH_URL: web.origin,
      NEXTAUTH_SECRET: settings.sessionKey ?? (await keptSecret(db, "session")),
    });
    const setupPath = await issueSetupLink({ db, sessionId: null });
    await db.$disconnect();

    const stopped = stopSignal();
    const setup = setupPath
      ? `\nCreate the administrator with this one-time link:\n${web.origin}${setupPath}\n`
      : "";
    console.log(`\nPriorwork is ready at ${web.origin}\n${setup}\nPress Ctrl-C to stop.`);
    await stopped;
    console.log("Stopping");
    await web.close();
  } finally {
    await database.close();
  }
}

/** The listeners stay, because Ctrl-C arrives twice under npm: from the terminal, and passed on. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}
