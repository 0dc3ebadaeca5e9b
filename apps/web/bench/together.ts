// Times a change's way to a colleague's page through another server, and a trail of 100,000 events.
// The database is embedded and in memory, or on the Postgres server in TEST_DATABASE_URL.
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { createTestDatabase } from "@priorwork/db/testing";
import { hashOfLink } from "@priorwork/services/proof";
import { median } from "d3-array";
import { setScene } from "../e2e/scene";
import { startSession } from "../e2e/support/api";
import { WorkspaceServer } from "../e2e/support/workspace-server";
import config from "../playwright.config";

const TARGET_MS = 2000;
const EVENTS = 100_000;

async function report(name: string, rounds: number, work: (round: number) => Promise<unknown>) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    // Out of step with the servers' polls.
    await pause(300 + 37 * round);
    const start = performance.now();
    await work(round);
    times.push(performance.now() - start);
  }
  const worst = Math.max(...times);
  console.log(name.padEnd(40), `median ${median(times)?.toFixed(0)}`.padEnd(14), `worst ${worst.toFixed(0)}`);
  return worst;
}

const { db, url, close } = await createTestDatabase();

/** Repeats the chain's last event, with right hashes. */
async function lengthen(chain: string) {
  const row = await db.auditEvent.findFirstOrThrow({ where: { chain }, orderBy: { sequence: "desc" } });
  let last = { ...row, createdAt: row.createdAt.toISOString() };
  while (last.sequence < EVENTS) {
    const data = Array.from({ length: Math.min(1000, EVENTS - last.sequence) }, () => {
      const link = { ...last, sequence: last.sequence + 1, previousHash: last.hash };
      return (last = { ...link, hash: hashOfLink(link) });
    });
    await db.auditEvent.createMany({ data });
  }
  await db.$executeRaw`ANALYZE "AuditEvent"`;
}

const settings = { DATABASE_URL: url, PRIORWORK_WORKER: "off", PRIORWORK_AUDIT_KEY: "k".repeat(32) };
const [reading, writing] = [new WorkspaceServer(settings), new WorkspaceServer(settings)];
const browser = await chromium.launch(config.use?.launchOptions);
try {
  await reading.start();
  await writing.start();
  const scene = await setScene(writing, { fields: { method: "power", discount: "0.5" } });
  const { api, place, path } = scene;
  const { projectId } = place;
  const colleague = await startSession(reading.url, await scene.addMember("analyst"));
  const page = await colleague.open(await browser.newPage(), `${path}/evidence`);

  console.log(`From a request to one server to a page of the other, ms (target: under ${TARGET_MS})`);
  const added = await report("A new source", 15, async (round) => {
    await api.sources.save.mutate({ projectId, name: `Study ${round}.` });
    await page.waitForFunction(
      (name) => document.querySelector("main")?.textContent.includes(name),
      `Study ${round}.`,
    );
  });
  await colleague.open(page, `${path}/analysis`);
  const edited = await report("An edit to a draft", 15, async (round) => {
    const discount = `0.${round + 11}`;
    await api.analysis.saveDraft.mutate({ ...place, patch: { discount } });
    await page.waitForFunction(
      (text) => [...document.querySelectorAll("input")].some(({ value }) => value === text),
      discount,
    );
  });
  if (!(Math.max(added, edited) < TARGET_MS)) process.exitCode = 1;

  await page.goto("about:blank");
  await reading.stop();
  await lengthen(projectId);
  await api.audit.sign.mutate({ projectId });
  console.log(`A trail of ${EVENTS.toLocaleString("en")} events, ms`);
  const filters = {
    "The first page": {},
    "A kind, among the oldest": { kind: "evidence" },
    "A person": { person: colleague.userId },
    "A target that no event has": { target: "none" },
    "Days that no event has": { to: "2000-01-01" },
    "Words that no event has": { text: "nowhere" },
  } as const;
  for (const [name, filter] of Object.entries(filters)) {
    await report(name, 3, () => api.audit.list.query({ projectId, ...filter }));
  }
  await report("The whole check", 3, async () => {
    if (!(await api.audit.verify.query({ projectId })).intact) throw new Error("The chain is broken.");
  });
  await scene.lead.open(page, `${scene.projectPath}/audit?kind=all`);
  await page.getByRole("button", { name: /^Check all/ }).click();
  await page.getByText("The chain is intact").waitFor({ timeout: 0 });
  for (const format of ["CSV", "Excel", "JSON"]) {
    await report(`Exported as ${format}`, 1, async () => {
      await page.getByRole("button", { name: "Export" }).click();
      const item = page.getByRole("menuitem", { name: format });
      await Promise.all([page.waitForEvent("download", { timeout: 300_000 }), item.click()]);
    });
  }
} finally {
  await browser.close();
  for (const server of [reading, writing]) await server.dispose();
  await close();
}
