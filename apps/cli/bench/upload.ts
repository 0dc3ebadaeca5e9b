// Takes the largest file from upload to purge under `priorwork serve`, and asks for /api/health all the while.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "d3-array";
import { addTarget } from "./deployment/trial";
import { POLL_MS, signedIn, user } from "./served";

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

async function finished(name: string, input: object) {
  for (; ; await sleep(POLL_MS)) {
    const { job } = await user.query(name, input);
    if (job.state === "failed") throw new Error(job.message);
    if (job.state === "done") return job;
  }
}

async function measure<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const start = performance.now();
  const waits: number[] = [];
  let end: number | undefined;
  const result = work().finally(() => (end = performance.now()));
  do {
    const asked = performance.now();
    await user.request("/api/health");
    waits.push(performance.now() - asked);
    await Promise.race([result, sleep(100)]);
  } while (end === undefined);
  const health = `health: median ${median(waits)?.toFixed(0)} ms, longest ${Math.max(...waits).toFixed(0)} ms`;
  console.log(`  ${label.padEnd(14)}${((end - start) / 1000).toFixed(2).padStart(6)} s   ${health}`);
  return result;
}

async function takeThrough(rows: number): Promise<void> {
  const body = syntheticFile(rows);
  console.log(`${rows.toLocaleString("en")} rows, ${(body.length / 2 ** 20).toFixed(2)} MB`);
  const { projectId, targetId } = await addTarget(user);
  const { id: sourceId } = await user.mutate("sources.save", { projectId, name: "Synthetic study" });
  const [at, files] = [{ projectId, targetId, sourceId }, `/api/projects/${projectId}/files`];

  const { fileId } = await measure("upload", () =>
    user.upload(projectId, { sourceId }, "synthetic.csv", body),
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
      await user.mutate("worksheets.save", {
        ...at,
        baseRevision,
        sheet: { fileId, participant: "ID", steps },
      });
      return finished("worksheets.get", at);
    });
  }
  await measure("record", () => user.mutate("worksheets.decide", { ...at, jobId: job.id }));
  const copy = await measure("download", async () =>
    (await user.request(`${files}/${fileId}`)).arrayBuffer(),
  );
  const [sent, received] = [body, Buffer.from(copy)].map((bytes) =>
    createHash("sha256").update(bytes).digest("hex"),
  );
  if (sent !== received) throw new Error("The download differs from the upload.");
  await measure("purge", () => user.mutate("files.purge", { projectId, fileId, reason: "The run is over" }));
}

await signedIn(async () => {
  for (const rows of [500, 1_000_000]) await takeThrough(rows);
});
