import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readOptionsSchema } from "@priorwork/data/table";
import { afterAll, expect, test } from "vitest";
import { READ_FLAGS } from "./flags";

const command = fileURLToPath(new URL("../../dist/priorwork.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "priorwork-inspect-"));
const file = join(folder, "data.csv");
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...flags) =>
  spawnSync(process.execPath, [command, "inspect", "data.csv", ...flags], { cwd: folder, encoding: "utf8" });

test("has a flag for every choice", () => {
  expect(Object.keys(READ_FLAGS).sort()).toEqual(Object.keys(readOptionsSchema.shape).sort());
});

test("names the flags that answer a question, and then reads the file", () => {
  writeFileSync(file, "Synthetic\nid;day\n001;03/04/2020\n");
  const asked = run("--json");
  expect([asked.status, asked.stdout]).toEqual([2, ""]);
  expect(asked.stderr).toMatch(/line 3.*\n {2}--date-order dmy +Day, month, year\n/);

  const { status, stdout, stderr } = run("--json", "--date-order", "dmy", "--header-row", "2");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    columns: [
      { name: "id", type: "text", label: "" },
      { name: "day", type: "date", label: "" },
    ],
    rows: [["001", "2020-04-03"]],
  });
  expect(stderr).toContain("Left out line 1");
});

test("prints every row of a long file", () => {
  const rows = Array.from({ length: 50_001 }, (_, row) => [row]);
  writeFileSync(file, `x\n${rows.join("\n")}`);
  expect(JSON.parse(run("--json").stdout).rows).toEqual(rows);
});

test("summarizes each column, without passing on terminal codes", () => {
  writeFileSync(file, "arm,age\nPlacebo,61\nPlacebo,\n\x1B[31mActive,70\n");
  const { stdout } = run();
  expect(stdout).toMatch(/arm +text +0 +2 +Placebo \(2\)/);
  expect(stdout).toMatch(/age +number +1 +2 +61 \(1\), 70 \(1\)/);
  expect(stdout).not.toContain("\x1B");
});

test("refuses a bad flag, a file that is too large, and one that is not there", () => {
  expect(run("--header-row", "top")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--header-row: Must be"),
  });
  truncateSync(file, 101 * 2 ** 20);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("the limit is 100 MB") });
  rmSync(file);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("no such file") });
});
