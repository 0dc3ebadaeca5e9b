import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const command = fileURLToPath(new URL("../../dist/priorwork.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "priorwork-harmonize-"));
afterAll(() => rmSync(folder, { recursive: true }));

writeFileSync(join(folder, "subjects.csv"), "Synthetic study\n\nid,start\na,03/04/2020\nb,03/04/2020\n");
writeFileSync(join(folder, "outcomes.csv"), "id,end,event\na,2020-04-20,1\nb,2020-06-01,0\n");

const steps = [
  { step: "join", table: "outcomes", key: "id" },
  { step: "duration", start: "start", end: "end", countFirstDay: true, as: "day" },
  { step: "recode", column: "event", event: [1], nonEvent: [0] },
  { step: "window", time: "day", cutoff: 30 },
];
const study = {
  data: "subjects.csv",
  read: { dateOrder: "dmy" },
  tables: { outcomes: { data: "outcomes.csv" } },
  participant: "id",
  steps,
};

function harmonize(changes, ...flags) {
  const file = join(folder, "harmonization.json");
  writeFileSync(file, JSON.stringify({ ...study, ...changes }));
  return spawnSync(process.execPath, [command, "harmonize", file, ...flags], { encoding: "utf8" });
}

test("reads the tables beside the file, with its choices", () => {
  const { status, stdout } = harmonize({}, "--json");
  expect([status, JSON.parse(stdout).summary]).toEqual([0, { events: 1, n: 2 }]);
  expect(harmonize({ read: { dateOrder: "mdy" } }).stdout).toContain("Summary: 0/2");
});

test("a pause exits with 1, and gives the file's lines and the ways out", () => {
  const { status, stdout } = harmonize({ steps: steps.with(3, { ...steps[3], cutoff: 90 }) });
  expect(status).toBe(1);
  expect(stdout).toContain("Lines: 5\n");
  expect(stdout).toMatch(/set steps\.3\.whenUnobserved to "exclude"\..*inflates the risk/);
});

test.each([
  [{ read: {} }, /read\.dateOrder: .*03\/04\/2020.*"dmy"/],
  [
    { tables: { outcomes: { data: "absent.csv" } } },
    /tables\.outcomes\.data: Must be a file that can be read/,
  ],
  [{ partcipant: "id" }, /partcipant: Is not a known field/],
])("refuses %j at the field that can settle it", (changes, message) => {
  expect(harmonize(changes, "--json")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
