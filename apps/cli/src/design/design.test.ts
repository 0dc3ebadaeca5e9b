import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const command = fileURLToPath(new URL("../../dist/priorwork.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "priorwork-design-"));
afterAll(() => rmSync(folder, { recursive: true }));

function design(files, ...flags) {
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), JSON.stringify(content));
  return spawnSync(process.execPath, [command, "design", ...Object.keys(files), ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
}

const plain = {
  endpoint: "effect",
  borrowing: { method: "given", prior: { family: "normal", mean: 0, sd: 1 } },
  design: { effect: { se: 1 } },
  success: [{ above: 0, probability: 0.975 }],
  truths: [{ effect: 3 }],
};

// Success takes an estimate above 1.96 · √2, or above 1.96 without the prior.
test("prints the power beside that without borrowing, and answers a question", () => {
  const { status, stdout } = design({
    "plain.json": { ...plain, solve: { bound: { typeOneError: 0.025 } } },
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/treatment effect 3 +59\.0% +85\.1%/);
  expect(stdout).toContain("A success bound of 91.72% is the lowest");
  expect(stdout).toContain("single final look");
});

test("gives one line for each file, and refuses one without stopping the others", () => {
  const bad = { ...plain, design: { effect: { se: -1 } } };
  const { status, stdout, stderr } = design({ "bad.json": bad, "plain.json": plain }, "--json");
  expect(status).toBe(2);
  expect(stderr).toBe("bad.json: design.effect.se: Must be a positive number; got -1.\n");
  expect(JSON.parse(stdout)).toMatchObject({ file: "plain.json", success: [expect.closeTo(0.59025, 4)] });
});
