import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { version } from "../../../package.json";

const COMMAND = fileURLToPath(new URL("../dist/priorwork.js", import.meta.url));
const priorwork = (...args: string[]) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8" });

test("prints its version", () => {
  expect(priorwork("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  [["--help"], /run .*\n\s+serve .*\n\s+worker /s],
  [["run", "--help"], /--json/],
  [["serve", "--help"], /PRIORWORK_DATA/],
  [["worker", "--help"], /DATABASE_URL/],
])("%j explains itself", (args, expected) => {
  expect(priorwork(...args)).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
});

test.each([
  [[], /Usage/],
  [["serv"], /Did you mean serve/],
  [["run"], /missing required argument/],
  [["run", "a.json", "--jsn"], /unknown option '--jsn'/],
  [["serve", "3000"], /too many arguments/],
])("%j is a usage error", (args, expected) => {
  expect(priorwork(...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(expected),
  });
});
