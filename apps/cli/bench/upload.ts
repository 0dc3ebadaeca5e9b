// Takes the largest file from upload to purge under `priorwork serve`, and asks for /api/health all the while.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../dist/priorwork.js", import.meta.url));
const ACCOUNT = { name: "Lead", email: "lead@example.org", password: "a password for this run" };
const POLL_MS = 25;

/** Synthetic participants, at 104 bytes a row. */
function syntheticFile(rows: number): Buffer<ArrayBuffer> {
  const lines = ["ID,ARM,AGE,DIED,DAY,START,SITE,A,B,C,D,E,F,G,H"];
  for (let row = 1; row <= rows; row++) {
    const measures = [3, 7, 11, 13, 17, 19, 23, 29].map((prime) =>
      (100 + ((row * prime) % 89_999) / 100).toFixed(2),
    );
    const outcome = row % 5 === 0 ? `Y,${10 + (row % 80)}` : "N,90";
    const id = `SYNTHETIC-${String(row).padStart(7, "0")}`;
    lines.push(
      [
        id,
        row % 2 ? "Placebo" : "Treated",
        18 + (row % 70),
        outcome,
        `2020-03-${10 + (row % 20)}`,
        `S${row % 9}`,
        ...measures,
      ].join(),
    );
  }
  return Buffer.from(lines.join("\n"));
}

const folder = await mkdtemp(join(tmpdir(), "priorwork-bench-"));
const server = spawn(process.execPath, [COMMAND, "serve"], {
  env: { ...process.env, PORT: "0", PRIORWORK_DATA: folder },
  stdio: ["ignore", "pipe", "inherit"],
});
let printed = "";
server.stdout.on("data", (text) => (printed += text));
while (!printed.includes("Ctrl-C") && server.exitCode === null) await sleep(POLL_MS);
const [, origin = "", token] = /(http\S+)\/setup\/(\S+)/.exec(printed) ?? [];

const cookies: string[] = [];
async function request(
  path: string,
  init: Omit<RequestInit, "headers"> & { headers?: Record<string, string> } = {},
) {
  const response = await fetch(origin + path, {
    ...init,
    headers: { ...init.headers, cookie: cookies.join("; ") },
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  cookies.push(...response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, "")));
  return response;
}
const answer = async (response: Promise<Response>) => JSON.parse(await (await response).text());
const query = async (name: string, json: object) =>
  (await answer(request(`/api/trpc/${name}?input=${encodeURIComponent(JSON.stringify({ json }))}`))).result
    .data.json;
const mutate = async (name: string, json: object) => {
  const init = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ json }),
  };
  return (await answer(request(`/api/trpc/${name}`, init))).result.data.json;
};

async function finished(name: string, input: object) {
  for (; ; await sleep(POLL_MS)) {
    const { job } = await query(name, input);
    if (job.state === "failed") throw new Error(job.message);
    if (job.state === "done") return job;
  }
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

async function measure<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const start = performance.now();
  const waits: number[] = [];
  let end: number | undefined;
  const result = work().finally(() => (end = performance.now()));
  do {
    const asked = performance.now();
    await request("/api/health");
    waits.push(performance.now() - asked);
    await Promise.race([result, sleep(100)]);
  } while (end === undefined);
  const health = `health: median ${median(waits).toFixed(0)} ms, longest ${Math.max(...waits).toFixed(0)} ms`;
  console.log(`  ${label.padEnd(14)}${((end - start) / 1000).toFixed(2).padStart(6)} s   ${health}`);
  return result;
}

async function takeThrough(rows: number): Promise<void> {
  const body = syntheticFile(rows);
  console.log(`${rows.toLocaleString("en")} rows, ${(body.length / 2 ** 20).toFixed(2)} MB`);
  const { id: projectId } = await mutate("projects.create", {
    name: "Synthetic trial",
    masking: "openLabel",
  });
  const texts = { name: "Death", population: "Adults", outcome: "Death", cutoff: "Day 30" };
  const measured = { endpoint: "binary", contrast: "difference", better: "lower" };
  const { id: targetId } = await mutate("targets.create", { projectId, ...texts, ...measured });
  const { id: sourceId } = await mutate("sources.save", { projectId, name: "Synthetic study" });
  const [at, files] = [{ projectId, targetId, sourceId }, `/api/projects/${projectId}/files`];

  const headers = { "content-type": "application/octet-stream", "x-file-name": "synthetic.csv" };
  const { fileId } = await measure("upload", () =>
    answer(request(`${files}?sourceId=${sourceId}`, { method: "POST", headers, body })),
  );
  await measure("read", () => finished("files.get", { projectId, fileId }));
  let job = { id: "" };
  for (const [baseRevision, cutoff] of [60, 45, 40, 35, 30].entries()) {
    const steps = [
      { step: "restrict", column: "AGE", max: 80 },
      { step: "recode", column: "DIED", event: ["Y"], nonEvent: ["N"] },
      { step: "window", time: "DAY", cutoff, unit: "days" },
    ];
    job = await measure("edit to flow", async () => {
      await mutate("worksheets.save", { ...at, baseRevision, sheet: { fileId, participant: "ID", steps } });
      return finished("worksheets.get", at);
    });
  }
  await measure("record", () => mutate("worksheets.decide", { ...at, jobId: job.id }));
  const copy = await measure("download", async () => (await request(`${files}/${fileId}`)).arrayBuffer());
  const [sent, received] = [body, Buffer.from(copy)].map((bytes) =>
    createHash("sha256").update(bytes).digest("hex"),
  );
  if (sent !== received) throw new Error("The download differs from the upload.");
  await measure("purge", () => mutate("files.purge", { projectId, fileId, reason: "The run is over" }));
}

try {
  await mutate("setup.complete", { token, ...ACCOUNT });
  const { csrfToken } = await answer(request("/api/auth/csrf"));
  await request("/api/auth/callback/credentials", {
    method: "POST",
    body: new URLSearchParams({ csrfToken, json: "true", ...ACCOUNT }),
  });
  for (const rows of [500, 1_000_000]) await takeThrough(rows);
} finally {
  server.kill();
  await once(server, "exit");
  await rm(folder, { recursive: true });
}
