// Kills servers, workers and databases with SIGKILL while people write, then checks what is left. Needs a build.
//   npx tsx apps/cli/bench/faults/kill.ts [--rounds 50] [--minutes 60] [--only postgres|embedded] [--lossy]
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { until } from "../deployment/child";
import { blindChecks } from "./checks";
import { type Deployment, eachDeployment } from "./deployment";
import { demand, judge } from "./report";
import { Team } from "./team";

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "50" },
    minutes: { type: "string", default: "60" },
    only: { type: "string" },
    lossy: { type: "boolean" },
  },
});
const ROUNDS = Number(values.rounds);
const LONGEST_WAIT_MS = 500;
/** Postgres then acknowledges commits before it writes them, so the checks must find some lost. */
const LOSSY = ["synchronous_commit=off", "wal_writer_delay=10s"];

/** A worker is killed once the latest run is in hand, or after a few seconds if none is caught there. */
async function catchRun({ acknowledged, writers: [writer] }: Team): Promise<boolean> {
  const isRunning = async () => {
    const run = acknowledged.versions.at(-1);
    return run && (await writer?.user.query("runs.status", run))?.state === "running";
  };
  return until("a run", isRunning, 4000).catch(() => false);
}

async function killAll(deployment: Deployment, team: Team): Promise<void> {
  const tallies = Object.entries(deployment.victims).map(([name, kill]) => ({
    name,
    kill,
    midRun: 0,
    backMs: [] as number[],
  }));
  const end = Date.now() + Number(values.minutes) * 60_000;
  for (let round = 0; round < ROUNDS && Date.now() < end; round++) {
    for (const tally of tallies) {
      await sleep(LONGEST_WAIT_MS * Math.random());
      if (tally.name === "worker" && (await catchRun(team))) tally.midRun++;
      else await until("a write to be under way", () => team.inFlight > 0);
      const start = performance.now();
      const restart = await tally.kill(round);
      await restart();
      const dead = deployment.processes.find(({ pid }) => pid === undefined);
      if (dead) throw new Error(`${dead.name} died with the ${tally.name}:\n${dead.output.slice(-3000)}`);
      await team.allWrite();
      tally.backMs.push(performance.now() - start);
    }
    if (round % 10 === 9) console.log(`          Round ${round + 1}`);
  }
  for (const { name, backMs, midRun } of tallies) {
    const seconds = backMs.map((ms) => (ms / 1000).toFixed(1)).toSorted((a, b) => Number(a) - Number(b));
    const back = `everyone wrote again after ${seconds[seconds.length >> 1]} s, at worst ${seconds.at(-1)}`;
    console.log(
      `          ${backMs.length} kills of the ${name}${midRun ? `, ${midRun} during a run` : ""}: ${back}`,
    );
  }
}

for (const { deploy, folder } of eachDeployment(values.only)) {
  const deployment = await deploy(folder, values.lossy ? LOSSY : []);
  const team = await Team.join(deployment.servers);
  team.start();
  await killAll(deployment, team);
  await judge(deployment, folder, team);
  const blind = await blindChecks(deployment, folder, team.acknowledged);
  demand(
    blind.length === 0,
    `each check notices a planted fault${blind.map((one) => `, but not “${one}”`).join("")}`,
  );
  await deployment.stop();
}
