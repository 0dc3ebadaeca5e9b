import { connect, type Database } from "@priorwork/db";
import { cookieKeyOf, endStreams, issueSetupLink } from "@priorwork/services";
import { log } from "@priorwork/services/log";
import { startCheckpoints } from "./checkpoints";
import { openDatabase } from "./database";
import { exitCodeOf } from "./failure";
import { startLog } from "./logging";
import { prepareDatabase, watchForUpgrade } from "./migrations";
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
  startLog(settings);
  const web = await listen(settings, dev);
  const database = await openDatabase(settings);
  let worker: ReturnType<typeof superviseWorker> | undefined;
  let checkpoints: Awaited<ReturnType<typeof startCheckpoints>> | undefined;
  try {
    await prepareDatabase(settings, database.url);
    checkpoints = await startCheckpoints(settings, database.url);
    if (settings.hasWorker) worker = superviseWorker(database.url, web.origin);

    const db = connect(database.url);
    console.log("Starting the web server");
    await web.open({
      DATABASE_URL: database.url,
      NEXTAUTH_URL: web.origin,
      NEXTAUTH_SECRET: settings.sessionKey ?? cookieKeyOf(checkpoints.notary),
    });
    const setupPath = await issueSetupLink({ db, sessionId: null });
    const setup = setupPath ? `\n${await welcome(db, setupPath, web.origin)}\n` : "";
    await db.$disconnect();

    const stopped = stopSignal();
    log.info({ url: web.origin }, "The server is ready");
    console.log(`\nPriorwork is ready at ${web.origin}\n${setup}\nPress Ctrl-C to stop.`);
    await Promise.race([stopped, watchForUpgrade(settings)]);
    console.log("Stopping");
    log.info("Stopping");
  } finally {
    endStreams();
    await web.close();
    await worker?.close();
    await checkpoints?.close();
    await database.close();
  }
}
