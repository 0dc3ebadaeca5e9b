// Times one worker and two on equal batches of runs.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { getDraft, saveVersion } from "@priorwork/services";
import { addTeam, storeRuns, type Team } from "@priorwork/services/bench";
import { type Child, until } from "../deployment/child";
import { cpuMs, judge, onSite, printRow, readFlags, say, type Site } from "./site";

const TARGET = 1.7;
const WARM_UP_RUNS = 8;
const flags = readFlags({ runs: 480, projects: 4 });

/** What this machine gives two programs that share nothing, which no workers can better. */
async function ceiling(): Promise<number> {
  const sum = "let x = 0; for (let i = 1; i < 6e7; i++) x += Math.exp(-Math.log(i)); console.log(x)";
  const spin = () => promisify(execFile)(process.execPath, ["-e", sum]);
  const start = performance.now();
  await spin();
  const alone = performance.now() - start;
  await Promise.all([spin(), spin()]);
  return (2 * alone) / (performance.now() - start - alone);
}

let batches = 0;

/** The workers are paused while the batch is saved, so that all of it awaits them. */
async function timeBatch({ db, postgres }: Site, teams: Team[], workers: Child[], runs: number) {
  const signal = (name: NodeJS.Signals) => workers.forEach(({ pid }) => pid && process.kill(pid, name));
  const stored = await db.run.count();
  batches += 1;
  signal("SIGSTOP");
  try {
    for (let index = 0; index < runs; index++) {
      const { cast, at } = teams[index % teams.length]!;
      const { fields } = await getDraft(cast.analyst, at);
      const informativeWeight = (0.55 + (0.3 * index) / runs).toFixed(5);
      await saveVersion(cast.analyst, {
        ...at,
        fields: { ...fields, informativeWeight, protocolVersion: `Batch ${batches}` },
      });
    }
  } finally {
    signal("SIGCONT");
  }
  const [start, before] = [performance.now(), [cpuMs(workers), cpuMs([postgres])] as const];
  await until("the batch", async () => (await db.run.count()) === stored + runs, 600_000);
  const ms = performance.now() - start;
  return { ms, cells: [ms, (cpuMs(workers) - before[0]) / runs, (cpuMs([postgres]) - before[1]) / runs] };
}

await onSite(async (site) => {
  const teams: Team[] = [];
  while (teams.length < flags.projects) teams.push(await addTeam(site.db, `Team ${teams.length + 1}`));
  await storeRuns(site.db);

  const workers: Child[] = [];
  const results = [];
  for (const name of ["One worker", "Two workers"]) {
    say(`${name}: warming up, then ${flags.runs} runs in ${flags.projects} projects`);
    workers.push(await site.addWorker());
    await timeBatch(site, teams, workers, WARM_UP_RUNS * workers.length);
    results.push({ name, ...(await timeBatch(site, teams, workers, flags.runs)) });
  }
  printRow("Milliseconds; CPU for each run", 32, ["batch", "workers", "Postgres"]);
  for (const { name, cells } of results) printRow(name, 32, cells);
  const gain = results[0]!.ms / results[1]!.ms;
  console.log(`Two plain loops on this machine are ${(await ceiling()).toFixed(2)} times as fast as one.`);
  judge(
    `two workers at least ${TARGET} times as fast as one. They are ${gain.toFixed(2)} times.`,
    gain >= TARGET,
  );
});
