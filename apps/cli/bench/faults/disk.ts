// Fills each database's disk while people write, frees it, and checks what is left. Needs a build, and root to mount.
//   npx tsx apps/cli/bench/faults/disk.ts [--only postgres|embedded]
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { until } from "../deployment/child";
import { runBackup } from "./checks";
import { eachDeployment } from "./deployment";
import { demand, judge } from "./report";
import { Team } from "./team";

const { values } = parseArgs({ options: { only: { type: "string" } } });
/** Long enough for a job to be taken back, and to fail, several times over. */
const FULL_MS = 45_000;

for (const { deploy, folder } of eachDeployment(values.only)) {
  const disk = join(folder, "disk");
  mkdirSync(disk);
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=400m,mode=711", "tmpfs", disk]);
  process.prependListener("exit", () => execFileSync("umount", ["--lazy", disk]));
  const deployment = await deploy(disk);
  const team = await Team.join(deployment.servers);
  team.start();
  await until("some results", () => team.acknowledged.versions.length >= 8);

  const ballast = join(disk, "ballast");
  await until("the disk to fill", () => {
    try {
      const { bavail, bsize } = statfsSync(disk);
      execFileSync("fallocate", ["--length", String(bavail * bsize), ballast], { stdio: "ignore" });
      return true;
    } catch {
      // The database took some of that room first.
      return false;
    }
  });
  await sleep(FULL_MS);
  const isTold = [...team.failures.keys()].some((message) => message.includes("disk is full"));
  demand(isTold, "writers are told that the disk is full");
  const refusal = await runBackup(deployment.settings, join(disk, "full.backup"));
  const isClean = !readdirSync(disk).some((name) => name.startsWith("full.backup"));
  demand(
    /disk is full|no space|has room/i.test(refusal) && isClean,
    `a backup to it leaves no file, and says: ${refusal.trim().split("\n").at(-1)}`,
  );

  rmSync(ballast);
  for (const child of deployment.processes.filter(({ pid }) => pid === undefined)) {
    console.log(`          ${child.name} had stopped, with: ${child.output.trim().split("\n").at(-1)}`);
    await child.start();
  }
  await team.allWrite();
  await judge(deployment, folder, team);
  await deployment.stop();
}
