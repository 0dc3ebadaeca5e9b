import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const command = fileURLToPath(new URL("../../dist/priorwork.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "priorwork-run-"));
afterAll(() => rmSync(folder, { recursive: true }));

function run(files, ...flags) {
  for (const [name, content] of Object.entries(files))
    if (content) writeFileSync(join(folder, name), content);
  return spawnSync(process.execPath, [command, "run", ...Object.keys(files), ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
}

const analysis = JSON.stringify({
  endpoint: "binary",
  historical: [{ events: 24, n: 120 }],
  current: { control: { events: 18, n: 90 } },
  borrowing: { method: "power", discount: 0.5, initial: { family: "beta", a: 1, b: 1 } },
});

test("prints the result beside the one without borrowing", () => {
  const { status, stdout } = run({ "plain.json": analysis });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Control risk +0\.204 .*\n +without borrowing +0\.207 /m);
});

test("says where a probability tips, or over what range it does not", () => {
  const tipping = [0.975, 0.5].map((probability) => ({ vary: "discount", below: 0, probability }));
  const base = JSON.parse(analysis);
  const current = { ...base.current, treatment: { events: 9, n: 92 } };
  const { stdout } = run({
    "tips.json": JSON.stringify({ ...base, current, treatmentPrior: base.borrowing.initial, tipping }),
  });
  expect(stdout).toContain("crosses 97.5% at discount 0.09077.");
  expect(stdout).toContain("does not cross 50% as discount varies from 0 to 1.00.");
});

test("prints a JSON line for each file, and carries on past a refused one", () => {
  const files = {
    "a.json": analysis,
    "bad.json": analysis.replace("24", "121"),
    "windows.json": `\uFEFF${analysis}\r\n`,
  };
  const { status, stdout, stderr } = run(files, "--json");
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ file, control }) => [file, control.mean])).toEqual([
    ["a.json", 31 / 152],
    ["windows.json", 31 / 152],
  ]);
  expect(stderr).toBe("bad.json: historical.0.events: Must be at most n, which is 120; got 121.\n");
  expect(status).toBe(2);
});

test.each([
  ["missing.json", undefined, "Must be a file that can be read"],
  ["cut.json", analysis.slice(0, 30), "Must be valid JSON"],
  ["twice.json", analysis.replace('"discount"', '"discount":1,"discount"'), "Duplicate key 'discount'"],
  ["wide.json", Buffer.from(`\uFEFF${analysis}`, "utf16le"), "Must be saved as UTF-8"],
  ["huge.json", analysis.padEnd(1_000_001), "Must be at most 1 MB"],
])("refuses %s", (name, content, message) => {
  const { status, stdout, stderr } = run({ [name]: content });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});

test("exports a MAP prior for RBesT, and imports it as a given prior with about the same interval", () => {
  const borrowing = {
    method: "map",
    meanPrior: { family: "normal", mean: 0, sd: 2 },
    heterogeneityPrior: { family: "halfNormal", scale: 0.5 },
  };
  const map = JSON.stringify({ endpoint: "binary", historical: [{ events: 24, n: 120 }], borrowing });
  expect(run({ "map.json": map }).stdout).toMatch(/Heterogeneity between studies[^]*Beta mixture fitted/);
  const mixture = (...words) =>
    spawnSync(process.execPath, [command, "mixture", ...words], { cwd: folder, encoding: "utf8" });
  const exported = mixture("export", "map.json");
  expect(exported.stderr).toContain("approximates the prior");
  writeFileSync(join(folder, "rbest.json"), exported.stdout);
  const { stdout } = run({ "map.json": map, "given.json": mixture("import", "rbest.json").stdout }, "--json");
  const [exact, given] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(given.model.borrowing.prior).toEqual(exact.mixture.prior);
  expect(given.prior.lower).toBeCloseTo(exact.prior.lower, 2);
  expect(given.prior.upper).toBeCloseTo(exact.prior.upper, 2);
});
