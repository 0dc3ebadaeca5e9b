import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openBundle, writeZip } from "@priorwork/report/bundle";
import { appointNotary } from "@priorwork/services";
import { addCohortTrial, ADJUSTED, saveAndRun } from "@priorwork/services/cohorts/testing";
import { addTrial, appointTestNotary, createTestDatabase, exportRecord } from "@priorwork/services/testing";
import { afterAll, expect, test } from "vitest";

const command = fileURLToPath(new URL("../../dist/priorwork.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "priorwork-verify-"));
const { db, close } = await createTestDatabase();
afterAll(async () => {
  appointNotary(undefined);
  rmSync(folder, { recursive: true });
  await close();
});

const { fingerprint } = appointTestNotary();
const { lead, projectId } = await addTrial(db);
const zip = await exportRecord(lead, { projectId });

function verify(bytes: Uint8Array, ...flags: string[]) {
  writeFileSync(join(folder, "bundle.zip"), bytes);
  return spawnSync(process.execPath, [command, "verify", "bundle.zip", ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
}

test("a bundle passes, with its key and what it cannot prove", () => {
  const { status, stdout } = verify(zip, "--key", fingerprint.toUpperCase());
  expect(stdout).toContain(`Key fingerprint: ${fingerprint}`);
  expect(stdout).toContain("This cannot prove:");
  expect(status).toBe(0);
});

test("a result that cannot be computed again without its files is no plain pass", async () => {
  const trial = await addCohortTrial(db, "continuous", { open: true });
  await saveAndRun(trial.analyst, { ...trial.onCut, fields: ADJUSTED });
  const { status, stdout } = verify(await exportRecord(trial.viewer, { projectId: trial.projectId }));
  expect(stdout).toMatch(/Verified but for \d+ results?, taken as stored/);
  expect(status).toBe(4);
});

test("another key than the expected one fails", () => {
  const { status, stdout } = verify(zip, "--json", "--key", "0".repeat(64));
  expect(JSON.parse(stdout)).toMatchObject({
    file: "bundle.zip",
    verified: false,
    fingerprint,
    record: null,
  });
  expect(status).toBe(1);
});

test("a member that is removed, or added under a name that would steer the terminal, is named", async () => {
  const members = new Map(Array.from((await openBundle(zip)).members, ([path, { bytes }]) => [path, bytes]));
  members.delete("README.txt");
  const { status, stdout } = verify(await writeZip(members.set("\u001b[2J\nVerified", zip), new Date()));
  expect(stdout).toContain("README.txt: It is missing");
  expect(stdout).toContain(" [2J Verified: It was added");
  expect(status).toBe(1);
});

test("what is no bundle, or no fingerprint, is refused", () => {
  expect(verify(Buffer.from("{}"))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("not a zip file"),
  });
  expect(verify(zip, "--key", fingerprint.slice(0, 8))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("64"),
  });
});

test("the example bundle in the docs passes", () => {
  const { status, stdout } = verify(
    readFileSync(new URL("../../../../docs/examples/example.zip", import.meta.url)),
  );
  expect(stdout).toContain("Version 3: Amended before unblinding, the plan in force.");
  expect(status).toBe(0);
});
