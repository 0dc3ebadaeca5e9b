import { type ChildProcess, fork, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { cancelRun, getFile, getRunStatus, saveVersion } from "@priorwork/services";
import { addTrial, createTestDatabase, records, upload } from "@priorwork/services/testing";
import { MOST_ATTEMPTS } from "@priorwork/services/worker";
import { afterAll, afterEach, expect, test, vi } from "vitest";

const COMMAND = fileURLToPath(new URL("../../dist/priorwork.js", import.meta.url));
const PATIENCE = { timeout: 50_000, interval: 40 };

/** Rows enough for the job to be caught under way. */
const LONG_FILE = 100_000;

const { db, url, close } = await createTestDatabase();
const { analyst, projectId, sourceId, at } = await addTrial(db);
const env = { ...process.env, DATABASE_URL: url, SMTP_URL: "", SMTP_FROM: "" };
const started: ChildProcess[] = [];

afterEach(() => started.splice(0).forEach((worker) => worker.kill("SIGKILL")));
afterAll(close);

function startWorker(settings = {}) {
  const worker = spawn(process.execPath, [COMMAND, "worker"], { env: { ...env, ...settings } });
  started.push(worker);
  let log = "";
  worker.stderr.on("data", (text) => (log += text));
  return { worker, log: () => log };
}

async function addFile(rows: number) {
  const content = records("PLANTED-PARTICIPANT-", "DIED", [[rows, "Y"]]);
  const { fileId } = await upload(analyst, { projectId, sourceId }, content);
  const reaches = (state: string) =>
    vi.waitFor(async () => {
      const { job } = await getFile(analyst, { projectId, fileId });
      expect(job.state).toBe(state);
      return job;
    }, PATIENCE);
  return { reaches };
}

test("the job of a killed worker is finished by another", async () => {
  const { reaches } = await addFile(LONG_FILE);
  const { worker } = startWorker();
  const { id } = await reaches("running");
  worker.kill("SIGKILL");
  await once(worker, "exit");
  // Stands for the seconds of silence after which a job is taken back.
  await db.job.updateMany({ where: { id }, data: { heartbeatAt: new Date(0) } });
  startWorker();
  expect((await reaches("done")).result.preview.rowCount).toBe(LONG_FILE);
  expect(await db.job.findUnique({ where: { id }, select: { attempt: true } })).toEqual({ attempt: 2 });
});

/** Commensurate priors with an unknown precision, which take long enough to be caught under way. */
async function addLongRun(count: number) {
  const scenarios = Array.from({ length: count }, (_, index) => [
    [`scenario.s${index}.position`, `${index}`],
    [`scenario.s${index}.name`, `Shape ${index + 3}`],
    [`scenario.s${index}.precisionMixture.0.shape`, `${index + 3}`],
  ]);
  const fields = {
    method: "commensurate",
    precisionKind: "mixture",
    ...Object.fromEntries(scenarios.flat()),
  };
  const { runId } = await saveVersion(analyst, { ...at, fields });
  const reaches = (state: string) =>
    vi.waitFor(
      async () => expect((await getRunStatus(analyst, { projectId, runId })).state).toBe(state),
      PATIENCE,
    );
  return { runId, reaches };
}

test("the run of a killed worker is stored once, by another", async () => {
  const { runId, reaches } = await addLongRun(5);
  const { worker } = startWorker();
  await reaches("running");
  worker.kill("SIGKILL");
  await once(worker, "exit");
  expect(await db.job.updateMany({ where: { kind: "run" }, data: { heartbeatAt: new Date(0) } })).toEqual({
    count: 1,
  });
  startWorker();
  await reaches("done");
  expect(await db.auditEvent.count({ where: { type: "version.run", content: { contains: runId } } })).toBe(1);
});

test("a run shows its progress, and a worker goes on after it is cancelled", async () => {
  const { runId } = await addLongRun(99);
  startWorker();
  await vi.waitFor(
    async () => expect((await getRunStatus(analyst, { projectId, runId })).progress).toBeGreaterThan(0),
    PATIENCE,
  );
  await cancelRun(analyst, { projectId, runId });
  await (await addLongRun(1)).reaches("done");
  expect(await getRunStatus(analyst, { projectId, runId })).toMatchObject({ state: "cancelled" });
});

test("a job that runs out of memory says so, and the worker goes on", async () => {
  const { worker } = startWorker({ PRIORWORK_JOB_MEMORY: "32" });
  expect((await (await addFile(900_000)).reaches("failed")).message).toMatch(/more memory/);
  await (await addFile(10)).reaches("done");
  expect(worker.exitCode).toBeNull();
});

test("a fault in a job is logged without its message, which could quote a cell", async () => {
  const { reaches } = await addFile(10);
  await db.$executeRaw`ALTER TABLE "Job" ADD CONSTRAINT planted CHECK (result NOT LIKE '%PLANTED%') NOT VALID`;
  const { log } = startWorker();
  await reaches("failed");
  await db.$executeRaw`ALTER TABLE "Job" DROP CONSTRAINT planted`;
  expect(log()).toMatch(/"kind":"readFile".*"23514".*"stack":\[".*A job met a fault/);
  expect(log()).not.toMatch(/planted/i);
});

test("a worker that is told to stop returns its job at once, and uses up no attempt", async () => {
  const { reaches } = await addFile(LONG_FILE);
  await db.job.updateMany({ where: { state: "queued" }, data: { attempt: MOST_ATTEMPTS - 1 } });
  const { worker } = startWorker();
  const { id } = await reaches("running");
  worker.kill("SIGTERM");
  expect(await once(worker, "exit")).toEqual([0, null]);
  expect(await db.job.findUnique({ where: { id }, select: { state: true, attempt: true } })).toEqual({
    state: "queued",
    attempt: MOST_ATTEMPTS - 1,
  });
  startWorker();
  await reaches("done");
});

test("a worker is healthy only while it can reach its jobs", async () => {
  const { log } = startWorker({ PRIORWORK_HEALTH_PORT: "0" });
  const [, port] = await vi.waitUntil(() => /"healthPort":(\d+)/.exec(log()), PATIENCE);
  const status = async () => (await fetch(`http://127.0.0.1:${port}/api/health`)).status;
  expect(await status()).toBe(200);
  await db.$executeRaw`ALTER TABLE "Job" RENAME TO "Missing"`;
  const without = await status();
  await db.$executeRaw`ALTER TABLE "Missing" RENAME TO "Job"`;
  expect([without, await status()]).toEqual([503, 200]);
});

test("a worker stops when a later build migrates the database, and does not start again", async () => {
  const { worker, log } = startWorker();
  await vi.waitUntil(() => log().includes("is ready"), PATIENCE);
  await db.$executeRaw`INSERT INTO migrations (name, run_on) VALUES ('9999_later', now())`;
  const running = await once(worker, "close");
  const again = startWorker();
  const starting = await once(again.worker, "close");
  await db.$executeRaw`DELETE FROM migrations WHERE name = '9999_later'`;
  expect([running[0], starting[0]]).toEqual([1, 1]);
  for (const text of [log(), again.log()]) expect(text).toMatch(/newer than this build.*9999_later/);
});

test("a server's worker ends when the server does", async () => {
  const worker = fork(COMMAND, ["worker"], { env, execArgv: [] });
  started.push(worker);
  await (await addFile(10)).reaches("done");
  worker.disconnect();
  expect(await once(worker, "exit")).toEqual([0, null]);
});

test.each([
  ["DATABASE_URL", {}],
  ["PRIORWORK_URL", { SMTP_URL: "smtp://mail.example.org", SMTP_FROM: "priorwork@example.org" }],
])("a worker alone needs %s, given %j", (name, given) => {
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, "worker"], {
    env: { ...env, ...given, [name]: "" },
  });
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining(`Set ${name}`)]);
});
