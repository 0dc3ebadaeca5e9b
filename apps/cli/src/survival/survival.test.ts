import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { evaluateDesign } from "@priorwork/stats";
import { afterAll, expect, test } from "vitest";

const command = fileURLToPath(new URL("../../dist/priorwork.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "priorwork-survival-"));
afterAll(() => rmSync(folder, { recursive: true }));

function priorwork(subcommand, files, ...flags) {
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), JSON.stringify(content));
  const given = [command, subcommand, ...Object.keys(files), ...flags];
  return spawnSync(process.execPath, given, { cwd: folder, encoding: "utf8" });
}

const fixture = "../../../../packages/stats/fixtures/survival/cases/survival-melanoma-power.json";
const { analysis } = JSON.parse(readFileSync(new URL(fixture, import.meta.url), "utf8"));
const success = [{ below: 1, probability: 0.975 }];
const design = {
  ...analysis,
  current: undefined,
  success,
  design: { control: { n: 40 }, treatment: { n: 80 } },
  conduct: { accrual: 2, followUp: 2 },
  truths: [{ hazards: [1, 1, 0.35, 0.3, 0.1], effect: 0.7 }],
  simulation: { trials: 1270 },
};

test("run prints the hazard ratio beside that without borrowing, and refuses a file without stopping", () => {
  const files = {
    "bad.json": { ...analysis, level: 95 },
    "good.json": { ...analysis, success, landmarks: [2] },
  };
  const { status, stdout, stderr } = priorwork("run", files);
  expect(status).toBe(2);
  expect(stderr).toBe("bad.json: level: Must be a number from 0.01 to 0.9999; got 95.\n");
  expect(stdout).toMatch(
    /Hazard ratio +0\.743 +0\.585 to 0\.940 +none\n +without borrowing +0\.78 +0\.61 to 1\.01/,
  );
  expect(stdout).toMatch(/Success rule +met +not met/);
  expect(stdout).toContain("Restricted mean to 2, difference");
});

test("design gives on two threads what one gives, and passes on a refusal from them", () => {
  const robust = {
    informativeWeight: { rule: "selfAdapting", delta: 0.1 },
    vague: analysis.borrowing.initial,
  };
  const precision = { family: "gamma", shape: 1, rate: 1 };
  const bad = { ...design, borrowing: { method: "commensurate", initial: robust.vague, precision, robust } };
  const { status, stdout, stderr } = priorwork(
    "design",
    { "bad.json": bad, "good.json": design },
    "--json",
    "--threads",
    "2",
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/^bad\.json: borrowing\.robust\.informativeWeight: Must be a number here/);
  expect(JSON.parse(stdout)).toEqual({ file: "good.json", ...evaluateDesign(design) });
});
