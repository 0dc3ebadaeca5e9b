// What the checks of the package and of the image share.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "../bench/deployment/child";
import { addTrial } from "../bench/deployment/trial";
import { accountFor, type User } from "../bench/deployment/user";
import { SETTING_NAMES } from "../src/serve/settings";

/** As in a user's own shell: none of the checkout's programs, and no trace of the npm that runs this script. */
export const PLAIN = { ...process.env };
for (const name of Object.keys(PLAIN)) {
  if (SETTING_NAMES.includes(name) || /^(npm_(?!config_registry)|NODE_PATH|INIT_CWD)/.test(name))
    delete PLAIN[name];
}
PLAIN.PATH = PLAIN.PATH?.split(":")
  .filter((folder) => !folder.includes("node_modules"))
  .join(":");

/** Returns what the program printed. If it fails, the error holds that too. */
export const run = (cwd: string, [program = "", ...words]: string[]): string =>
  execFileSync(program, words, { cwd, env: PLAIN, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

export async function step<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await work();
  console.log(`${((performance.now() - start) / 1000).toFixed(1).padStart(6)} s  ${name}`);
  return result;
}

/** A folder outside the checkout, which goes when the script ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "priorwork-check-"));
  chmodSync(folder, 0o755);
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The checkout as it is now, without what git ignores. */
export function copySources(folder: string): void {
  const files = run(".", ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files.filter((one) => existsSync(one))) cpSync(file, join(folder, file));
}

/** Its name needs every kind of font that a document can embed. */
export const ANALYST = { ...accountFor("Analyst"), name: "Analyst 試験データ 시험 تجربة" };
const SIGNS = {
  pdf: [/^%PDF/, /Tinos/, /NotoSansJP/, /NotoSansKR/, /IBMPlexSansArabic/],
  docx: [/^PK/, /word\/media\/[^.]+\.png/],
  html: [/^<!doctype html>/i, /data:font\/woff2/],
};

/** Takes a trial as far as its report in each format, which needs the pages, the queue, a worker and the fonts. */
export async function tryWorkspace(user: User): Promise<{ projectId: string }> {
  const { at, cutId } = await addTrial(user, 2);
  const { projectId } = at;
  const fields = { method: "power", discount: "0.5" };
  const { number, runId } = await user.mutate("analysis.saveVersion", { ...at, fields, cutId });
  await until(
    "the run",
    async () => (await user.query("runs.status", { projectId, runId })).state === "done",
  );

  const page = await (await user.request(`/projects/${projectId}/targets/${at.targetId}/report`)).text();
  assert.match(page, /Synthetic trial/);
  const assets = new Set(page.match(/\/_next\/static\/[^"\\]+/g));
  assert(assets.size > 0);
  for (const path of assets) await (await user.request(path)).arrayBuffer();

  for (const [format, signs] of Object.entries(SIGNS)) {
    const { fileId } = await user.mutate("documents.prepare", {
      ...at,
      number,
      kind: "report",
      cutId,
      format,
    });
    await until(`the ${format} file`, async () => {
      const { state, message } = await user.query("documents.file", { projectId, fileId, format });
      assert.notEqual(state, "failed", message);
      return state === "done";
    });
    const file = await user.request(`/api/projects/${projectId}/documents/${fileId}/${format}`);
    const text = Buffer.from(await file.arrayBuffer()).toString("latin1");
    for (const sign of signs) assert(sign.test(text), `The ${format} file lacks ${sign}`);
  }
  return { projectId };
}
