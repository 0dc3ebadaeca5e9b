// What the benchmarks of size, load and workers share: their flags, and a deployment that is removed afterwards.
import { randomBytes } from "node:crypto";
import { chmodSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { connect, type Database } from "@priorwork/db";
import { migrate } from "@priorwork/db/migrate";
import { appointNotary, openMemoryNotary } from "@priorwork/services";
import { quantile } from "d3-array";
import { type Child, until } from "../deployment/child";
import { startPostgres } from "../deployment/postgres";
import { type Settings, startServer, startWorker } from "../deployment/processes";

/** Each is a positive number, as in `--users 50`. */
export function readFlags<Flags extends Record<string, number>>(defaults: Flags): Flags {
  const options = Object.fromEntries(
    Object.keys(defaults).map((name) => [name, { type: "string" as const }]),
  );
  const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (!(Number(text) > 0 && Number(text) < Infinity)) throw new Error(`--${name} takes a positive number.`);
    return [name, Number(text)];
  });
  return { ...defaults, ...Object.fromEntries(given) };
}

export const percentile = (values: number[], share: number) => quantile(values, share) ?? NaN;

export const printRow = (name: string, width: number, cells: (string | number)[]) =>
  console.log(
    name.padEnd(width) +
      cells.map((cell) => (typeof cell === "number" ? cell.toFixed(0) : cell).padStart(9)).join(""),
  );

export const say = (step: string) =>
  console.log(`${(performance.now() / 1000).toFixed(0).padStart(4)} s  ${step}`);

/** Prints the verdict, and makes a miss the script's exit code. */
export function judge(target: string, isMet: boolean): void {
  console.log(`${isMet ? "Met" : "MISSED"}: ${target}`);
  if (!isMet) process.exitCode = 1;
}

const TICK_MS = 10;

/** Processor time so far of these programs and their children, those that have ended too. */
export function cpuMs(programs: Child[]): number {
  const pids = programs.flatMap((program) => [program.pid, ...program.children()]);
  const ticks = pids.flatMap((pid) => {
    try {
      return readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ").slice(11, 15);
    } catch {
      // It has just ended, and counts towards its parent.
      return [];
    }
  });
  return TICK_MS * ticks.reduce((sum, count) => sum + Number(count), 0);
}

/** Until every chain is signed, a new server is busy checking them all. */
export const untilSigned = (db: Database) =>
  until("the first checkpoints", async () => {
    const [{ chains }] = await db.$queryRaw<[{ chains: number }]>`
      SELECT count(DISTINCT chain)::int AS chains FROM "Checkpoint" WHERE chain <> 'accounts'`;
    return chains >= (await db.project.count());
  });

export type Site = Awaited<ReturnType<typeof openSite>>;

async function openSite(folder: string) {
  const postgres = await startPostgres(join(folder, "postgres"));
  await migrate(postgres.url);
  const settings = { DATABASE_URL: postgres.url, PRIORWORK_AUDIT_KEY: randomBytes(32).toString("hex") };
  const started: Child[] = [];
  const keep = <Program extends Child>(program: Program) => (started.push(program), program);
  const db = connect(postgres.url);
  appointNotary(await openMemoryNotary(db, settings.PRIORWORK_AUDIT_KEY));
  return {
    db,
    postgres: postgres.server,
    addServer: async (more: Settings = {}) =>
      keep(await startServer({ ...settings, PRIORWORK_WORKER: "off", ...more })),
    addWorker: async () => keep(await startWorker(settings)),
    async close() {
      await Promise.all([db.$disconnect(), ...started.map((program) => program.stop())]);
      await postgres.stop();
    },
  };
}

export async function onSite(work: (site: Site) => Promise<void>): Promise<void> {
  console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  const folder = mkdtempSync(join(tmpdir(), "priorwork-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, maxRetries: 5 }));
  chmodSync(folder, 0o755);
  const site = await openSite(folder);
  try {
    await work(site);
  } finally {
    await site.close();
  }
}
