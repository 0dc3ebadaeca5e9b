import { afterAll, beforeEach, expect, test } from "vitest";
import * as app from "..";
import { addTrial, createTestDatabase, runJobs, upload } from "../testing";
import { claimJob, finishJob, MOST_ATTEMPTS, recoverJobs, reportProgress, returnJob } from "./work";

const { db, close } = await createTestDatabase();
afterAll(close);
beforeEach(() => runJobs(db));

const { analyst, projectId, sourceId } = await addTrial(db);

async function addJob(content = "ID,DIED\n1,Y") {
  const { fileId } = await upload(analyst, { projectId, sourceId }, content);
  return { fileId, job: async () => (await app.getFile(analyst, { projectId, fileId })).job };
}

test("of several workers, one gets a job, and its progress shows", async () => {
  const { job } = await addJob();
  const claims = (await Promise.all([1, 2, 3].map(() => claimJob(db, "quick")))).filter(Boolean);
  expect(claims).toHaveLength(1);
  await reportProgress(db, claims[0], 0.4);
  expect(await recoverJobs(db, 60_000)).toBe(0);
  expect(await job()).toMatchObject({ state: "running", progress: 0.4 });
  await finishJob(db, claims[0], { result: "1" });
});

test("a silent worker's job goes to another, and what the first sends late is dropped", async () => {
  const { job } = await addJob();
  const first = await claimJob(db, "quick");
  await recoverJobs(db, 0);
  await finishJob(db, first, { result: '"too late"' });
  const second = await claimJob(db, "quick");
  await finishJob(db, first, { result: '"too late"' });
  await finishJob(db, second, { result: '"second"' });
  await finishJob(db, second, { result: '"again"' });
  expect(await job()).toMatchObject({ state: "done", result: "second" });
  expect(await db.$queryRaw`SELECT id FROM pgboss.job`).toEqual([]);
});

test("a job that is cut short every time fails with a message, and can be asked for again", async () => {
  const { job, fileId } = await addJob();
  let attempts = 0;
  for (; await claimJob(db, "quick"); attempts++) await recoverJobs(db, 0);
  expect([attempts, await job()]).toMatchObject([
    MOST_ATTEMPTS,
    { state: "failed", message: expect.stringMatching(/cut short/) },
  ]);
  await app.rereadFile(analyst, { projectId, fileId, choices: {} });
  await runJobs(db);
  expect((await job()).result.preview.rowCount).toBe(1);
});

test("a job that stopping workers return still has all its attempts", async () => {
  await addJob();
  for (let stop = 0; stop < MOST_ATTEMPTS; stop++) await returnJob(db, await claimJob(db, "quick"));
  let attempts = 0;
  for (; await claimJob(db, "quick"); attempts++) await recoverJobs(db, 0);
  expect(attempts).toBe(MOST_ATTEMPTS);
});

test("a job that is superseded while it runs stores nothing", async () => {
  const { job, fileId } = await addJob();
  const old = await claimJob(db, "quick");
  await app.rereadFile(analyst, { projectId, fileId, choices: { delimiter: "comma" } });
  await finishJob(db, old, { result: '"old"' });
  expect(await job()).toMatchObject({ state: "queued", result: null });
});

test("a large file does not wait among the small ones", async () => {
  await addJob("x".repeat(6_000_000));
  expect(await claimJob(db, "quick")).toBeNull();
  expect(await claimJob(db, "heavy")).toMatchObject({ kind: "readFile" });
});
