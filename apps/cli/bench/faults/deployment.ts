import { randomBytes } from "node:crypto";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startEmbedded } from "@priorwork/db/embedded";
import { type Child, until } from "../deployment/child";
import { startPostgres } from "../deployment/postgres";
import { type Server, type Settings, startServer, startWorker } from "../deployment/processes";

/** A few accounts do the work of many. */
const UNLIMITED = {
  PRIORWORK_RATE_LIMIT: "100000",
  PRIORWORK_QUEUE_LIMIT: "10000",
  PRIORWORK_IDLE_MINUTES: "480",
};

/** Kills a process with SIGKILL, and gives what a supervisor would then do. */
type Kill = (round: number) => Promise<() => Promise<unknown>>;

export type Deployment = {
  settings: Settings;
  servers: Server[];
  /** Whatever of these is not being killed must stay up. */
  processes: Child[];
  victims: Record<string, Kill>;
  /** Stops the servers and workers, and lets the script in as the database's superuser. */
  takeOver: () => Promise<{ url: string; close: () => Promise<void> }>;
  stop: () => Promise<unknown>;
};

const inTurn =
  (children: Child[]): Kill =>
  async (round) => {
    const child = children[round % children.length]!;
    await child.stop("SIGKILL");
    return () => child.start();
  };

const stopAll = (children: Child[]) => Promise.all(children.map((child) => child.stop()));

/** Two web servers and two workers, under the restricted role, with no folder of their own. */
async function onPostgres(folder: string, postgresSettings: string[] = []): Promise<Deployment> {
  const postgres = await startPostgres(join(folder, "cluster"), postgresSettings);
  const { url, ownerUrl, superuserUrl } = postgres.addDatabase();
  const settings = { ...UNLIMITED, DATABASE_URL: url, PRIORWORK_AUDIT_KEY: randomBytes(32).toString("hex") };
  const web = { ...settings, PRIORWORK_WORKER: "off" };
  const first = await startServer({ ...web, DATABASE_OWNER_URL: ownerUrl });
  await first.setupToken();
  const servers = [first, await startServer(web)];
  const workers = await Promise.all([startWorker(settings), startWorker(settings)]);
  const processes = [...servers, ...workers];
  return {
    settings,
    servers,
    processes: [postgres.server, ...processes],
    victims: {
      "web server": inTurn(servers),
      worker: inTurn(workers),
      database: () => postgres.crash().then(() => () => postgres.server.start()),
    },
    takeOver: () => stopAll(processes).then(() => ({ url: superuserUrl, close: () => Promise.resolve() })),
    stop: () => stopAll(processes).then(postgres.stop),
  };
}

/** The database is a thread of the server, so they die together. The server starts its own worker again. */
async function onEmbedded(folder: string): Promise<Deployment> {
  const settings = { ...UNLIMITED, PRIORWORK_DATA: join(folder, "data") };
  const server = await startServer(settings);
  return {
    settings,
    servers: [server],
    processes: [server],
    victims: {
      "server and database": inTurn([server]),
      async worker() {
        const pid = await until("a worker", () => server.children()[0]);
        process.kill(pid, "SIGKILL");
        return () => until("another worker", () => server.children().some((other) => other !== pid));
      },
    },
    takeOver: () => server.stop().then(() => startEmbedded(settings.PRIORWORK_DATA)),
    stop: () => server.stop(),
  };
}

/** Each kind, or `only` one, with a folder that lasts as long as the script. */
export function* eachDeployment(only: string | undefined) {
  const kinds: Record<string, typeof onPostgres> = { postgres: onPostgres, embedded: onEmbedded };
  if (only !== undefined && !(only in kinds)) throw new Error("--only must be postgres or embedded.");
  for (const [name, deploy] of Object.entries(kinds).filter(([kind]) => kind === (only ?? kind))) {
    console.log(name);
    const folder = mkdtempSync(join(tmpdir(), "priorwork-faults-"));
    chmodSync(folder, 0o711);
    process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    yield { deploy, folder };
  }
}
