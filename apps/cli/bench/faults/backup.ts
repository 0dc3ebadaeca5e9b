// Backs up each database while people write, with large files in it, and restores it into the other kind.
//   npx tsx apps/cli/bench/faults/backup.ts [--only postgres|embedded]
import { hash, randomBytes } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Child } from "../deployment/child";
import { startPostgres } from "../deployment/postgres";
import { COMMAND, environmentOf, isHealthy, type Settings, startServer } from "../deployment/processes";
import { accountFor, User } from "../deployment/user";
import { eachDeployment } from "./deployment";
import { demand } from "./report";
import { Team } from "./team";

const { values } = parseArgs({ options: { only: { type: "string" } } });
const [FILES, FILE_BYTES] = [3, 100 * 2 ** 20];

/** Runs the command to its end, while `meanwhile` is repeated. */
async function measure(settings: Settings, args: string[], meanwhile = async () => {}): Promise<string> {
  const start = performance.now();
  const env = environmentOf(settings);
  const child = await new Child(
    args.join(" "),
    [process.execPath, [COMMAND, ...args], { env }],
    () => true,
  ).start();
  let peakKb = 0;
  for (; child.pid !== undefined; await meanwhile().then(() => sleep(100)))
    peakKb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? peakKb);
  if (!child.output.includes("all intact")) throw new Error(child.output);
  return `${((performance.now() - start) / 1000).toFixed(0)} s and ${(peakKb / 1024).toFixed(0)} MB of memory`;
}

for (const { deploy, folder } of eachDeployment(values.only)) {
  const deployment = await deploy(folder);
  const team = await Team.join(deployment.servers);
  const { user, trial } = team.writers[0]!;
  const { projectId } = trial.at;
  const hashes = new Map<string, string>();
  for (let count = 0; count < FILES; count++) {
    const bytes = randomBytes(FILE_BYTES);
    const { fileId } = await user.upload(projectId, { sourceId: trial.sourceIds[0]! }, "noise.csv", bytes);
    hashes.set(fileId, hash("sha256", bytes));
  }
  team.start();
  await team.allWrite();

  const file = join(folder, "large.backup");
  let longestMs = 0;
  const backedUp = await measure(deployment.settings, ["backup", file], async () => {
    const asked = performance.now();
    await isHealthy(user.origin);
    longestMs = Math.max(longestMs, performance.now() - asked);
  });
  await team.stop();
  await deployment.stop();
  const size = `${(statSync(file).size / 2 ** 20).toFixed(0)} MB`;
  demand(
    team.failures.size === 0,
    `${size} backed up in ${backedUp}; health waited at most ${longestMs.toFixed(0)} ms`,
  );

  const postgres = deployment.settings.DATABASE_URL ? undefined : await startPostgres(join(folder, "other"));
  const roles = postgres?.addDatabase();
  const other = { PRIORWORK_DATA: join(folder, "restored"), DATABASE_URL: roles?.url ?? "" };
  const restored = await measure({ ...other, DATABASE_OWNER_URL: roles?.ownerUrl ?? "" }, ["restore", file]);
  const server = await startServer(other);
  const reader = await new User(server.origin).signIn(accountFor("Lead"));
  let isSame = (await reader.query("audit.verify", { projectId })).intact;
  for (const [fileId, sent] of hashes) {
    const copy = await (await reader.request(`/api/projects/${projectId}/files/${fileId}`)).arrayBuffer();
    isSame &&= hash("sha256", Buffer.from(copy)) === sent;
  }
  demand(
    isSame,
    `restored into ${postgres ? "Postgres" : "the embedded database"} in ${restored}; files and trail as before`,
  );
  await server.stop();
  await postgres?.stop();
}
