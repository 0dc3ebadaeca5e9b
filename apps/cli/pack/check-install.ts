// Run from the root: tsx apps/cli/pack/check-install.ts [stats] [tarball] [demo] [git]. Without a name, all of them.
// Each installs with plain npm in an empty folder outside the checkout, and uses what it got.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Child, until } from "../bench/deployment/child";
import { User } from "../bench/deployment/user";
import { ANALYST, copySources, PLAIN, run, scratchFolder, step, tryWorkspace } from "./checks";

const PARTS = ["stats", "tarball", "demo", "git"];
const asked = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
assert(
  asked.every((name) => PARTS.includes(name)),
  `Choose from: ${PARTS.join(", ")}.`,
);

const CASE = resolve("packages/stats/fixtures/cases/binary-power.json");
const { analysis, expected } = JSON.parse(readFileSync(CASE, "utf8"));
const [median, tolerance] = expected["effect.median"];
const assertMedian = (value: number) =>
  assert(Math.abs(value - median) <= tolerance, `${value} is not ${median}`);

const scratch = scratchFolder();

function pack(folder: string): string {
  const printed = run(folder, ["npm", "pack", "--pack-destination", scratch]);
  const file = join(scratch, printed.trim().split("\n").at(-1) ?? "");
  console.log(`${(statSync(file).size / 1e6).toFixed(1).padStart(6)} MB packed`);
  return file;
}

function install(name: string, source: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  run(folder, ["npm", "install", "--prefix", ".", "--no-audit", "--no-fund", "--prefer-offline", source]);
  return folder;
}

function tryLibrary(folder: string): void {
  const { exports } = JSON.parse(readFileSync("packages/stats/package.json", "utf8"));
  const entries = Object.keys(exports).map(
    (path, index) => `export * as entry${index} from "@priorwork/stats${path.slice(1)}";`,
  );
  const [, example = ""] = /```ts\n(.*?)```/s.exec(readFileSync("packages/stats/README.md", "utf8")) ?? [];
  assert.match(example, /import/);
  writeFileSync(join(folder, "example.mts"), example);
  writeFileSync(
    join(folder, "use.mts"),
    `import { fit } from "@priorwork/stats";
    ${entries.join("\n")}
    const result = fit(${JSON.stringify(analysis)});
    // @ts-expect-error: the result has a type, and this is no part of it.
    void result.noSuchFigure;
    console.log(result.effect?.median);`,
  );
  const tsc = resolve("node_modules/.bin/tsc");
  run(folder, [tsc, "--strict", "--module", "nodenext", "--target", "es2023", "use.mts", "example.mts"]);
  assertMedian(Number(run(folder, ["node", "use.mjs"])));
  run(folder, ["node", "example.mjs"]);
}

const commandIn = (folder: string) => join(folder, "node_modules/.bin/priorwork");

async function whileServing(
  folder: string,
  subcommand: string,
  work: (user: User, output: string) => Promise<void>,
) {
  const options = { cwd: folder, env: { ...PLAIN, PORT: "0" } };
  const isReady = ({ output }: Child) => output.includes("Ctrl-C");
  const server = await new Child(subcommand, [commandIn(folder), [subcommand], options], isReady).start();
  const [, origin = ""] = /ready at (\S+)/.exec(server.output) ?? [];
  try {
    await work(new User(origin), server.output);
    assert.doesNotMatch(server.output, /"level":"(warn|error)"/);
  } catch (error) {
    console.error(server.output);
    throw error;
  } finally {
    await server.stop();
  }
}

async function tryCommand(folder: string): Promise<void> {
  const priorwork = (...words: string[]) => run(folder, [commandIn(folder), ...words]);
  writeFileSync(join(folder, "analysis.json"), JSON.stringify(analysis));
  assertMedian(JSON.parse(priorwork("run", "--json", "analysis.json")).effect.median);

  await whileServing(folder, "serve", async (user, output) => {
    await user.setUp(/\/setup\/(\S+)/.exec(output)?.[1] ?? "", ANALYST);
    const { projectId } = await tryWorkspace(user);
    for (const fileId of (await user.mutate("bundles.prepare", { projectId })).fileIds) {
      const file = { projectId, fileId, format: "pdf" };
      await until(
        "a bundle's document",
        async () => (await user.query("documents.file", file)).state === "done",
      );
    }
    const bundle = await user.request(`/api/projects/${projectId}/bundle`);
    writeFileSync(join(folder, "bundle.zip"), Buffer.from(await bundle.arrayBuffer()));
    priorwork("backup", "workspace.backup");
  });
  priorwork("verify", "bundle.zip");
  priorwork("restore", "--check", "workspace.backup");
}

const tryDemo = (folder: string) =>
  whileServing(folder, "demo", async (user) => {
    await user.signIn({ name: "", email: "lead@example.org", password: "try every role" });
    assert.match(await (await user.request("/")).text(), /still blind/);
  });

/** A repository of the checkout as it is now, committed or not. */
function makeRepository(): string {
  const folder = join(scratch, "repository");
  copySources(folder);
  const git = (...words: string[]) =>
    run(folder, ["git", "-c", "user.name=Check", "-c", "user.email=check@example.org", ...words]);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message", "The checkout");
  return `git+${pathToFileURL(folder).href}`;
}

if (asked.includes("stats")) {
  const tarball = await step("Pack the statistics", () => pack("packages/stats"));
  const folder = await step("Install them", () => install("stats", tarball));
  await step("Compile against their types, and import them", () => tryLibrary(folder));
}
if (asked.includes("tarball") || asked.includes("demo")) {
  const tarball = await step("Pack the command", () => pack("."));
  const folder = await step("Install it", () => install("tarball", tarball));
  if (asked.includes("tarball"))
    await step("Run, serve, render, back up and verify", () => tryCommand(folder));
  if (asked.includes("demo")) await step("Start the demo", () => tryDemo(folder));
}
if (asked.includes("git")) {
  const folder = await step("Install the command from a git address", () => install("git", makeRepository()));
  await step("Run, serve, render, back up and verify", () => tryCommand(folder));
}
