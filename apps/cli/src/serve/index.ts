import { connect, type Database, keptSecret } from "@priorwork/db";
import { migrate } from "@priorwork/db/migrate";
import { endStreams, issueSetupLink } from "@priorwork/services";
import { startCheckpoints } from "./checkpoints";
import { openDatabase } from "./database";
import { exitCodeOf, failWith } from "./failure";
import { readSettings, type Settings } from "./settings";
import { stopSignal } from "./stop-signal";
import { listen } from "./web-server";
import { superviseWorker } from "./worker-process";

/** Runs the workspace until it is told to stop, and returns the exit code. */
export const serve = ({ dev }: { dev: boolean }) =>
  exitCodeOf(() => runUntilStopped(readSettings(process.env), dev));

/** What is done for an instance with no administrator. Returns what to tell whoever started it. */
type Welcome = (db: Database, setupPath: string, origin: string) => Promise<string>;

const showSetupLink: Welcome = async (_db, setupPath, origin) =>
  `Create the administrator with this one-time link:\n${origin}${setupPath}`;

export async function runUntilStopped(
  settings: Settings,
  dev: boolean,
  welcome = showSetupLink,
): Promise<void> {
  const web = await listen(settings, dev);
  const database = await openDatabase(settings);
  let worker: ReturnType<typeof superviseWorker> | undefined;
  let checkpoints: Awaited<ReturnType<typeof startCheckpoints>> | undefined;
  try {
    const applied = await migrate(database.url).catch(
      failWith("Cannot connect to the database or update it."),
    );
    for (const name of applied) console.log(`Applied migration ${name}`);

    if (settings.hasWorker) worker = superviseWorker(database.url, web.origin);

    checkpoints = await startCheckpoints(settings, database.url);

    const db = connect(database.url);
    console.log("Starting the web server");
    await web.open({
      DATABASE_URL: database.url,
      NEXTAUTH_URL: web.origin,
      NEXTAUTH_SECRET: settings.sessionKey ?? (await keptSecret(db, "session")),
    });
    const setupPath = await issueSetupLink({ db, sessionId: null });
    const setup = setupPath ? `\n${await welcome(db, setupPath, web.origin)}\n` : "";
    await db.$disconnect();

    const stopped = stopSignal();
    console.log(`\nPriorwork is ready at ${web.origin}\n${setup}\nPress Ctrl-C to stop.`);
    await stopped;
    console.log("Stopping");
    endStreams();
    await web.close();
  } finally {
    await worker?.close();
    await checkpoints?.close();
    await database.close();
  }
}
