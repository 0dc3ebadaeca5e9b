// Many users at once on two web servers and two workers.
import { createHash } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { addPlayer, addPortfolio, addTeam, admit, storeRuns } from "@priorwork/services/bench";
import { until } from "../deployment/child";
import { User } from "../deployment/user";
import { MIXES, pick, SCREENS, TEAM } from "./mix";
import type { Names } from "./screens";
import { cpuMs, judge, onSite, percentile, printRow, readFlags, say, type Site, untilSigned } from "./site";
import { type Kind, type Meter, Tab } from "./tab";

const TARGET_MS = { read: 200, write: 400 };
const MINUTE_MS = 60_000;
/** `think` is the mean pause between a user's actions. All times are in seconds. */
const flags = readFlags({ users: 200, projects: 1000, think: 10, ramp: 30, seconds: 60 });

/** The same numbers in every run, for each name. */
function randomFor(name: string): () => number {
  let drawn = 0;
  return () => createHash("sha256").update(`${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

/** Each team has a project, and every other one is unblinded. */
async function seed({ db }: Site) {
  const members = [];
  for (let index = 0; members.length < flags.users; index++) {
    const team = await addTeam(db, `Team ${index + 1}`);
    const { cast, at } = team;
    const [second, viewer] = [await addPlayer(db, "colleague"), await addPlayer(db, "viewer")];
    await admit(cast.lead, at.projectId, second, "analyst");
    await admit(cast.lead, at.projectId, viewer, "viewer");
    const { id: sourceId } = await db.source.findFirstOrThrow({ where: { projectId: at.projectId } });
    const names: Names = { ...at, sourceId, number: 3 };
    if (index % 2 === 1) names.cutId = await team.example.unblind();
    await storeRuns(db);
    const people = [cast.lead, cast.analyst, second, cast.reviewer, viewer];
    members.push(...TEAM.map((role, place) => ({ role, person: people[place]!, at, names })));
  }
  const others = Math.max(flags.projects - members.length / TEAM.length - 1, 0);
  await addPortfolio(db, await addTeam(db, "The rest"), (await addPlayer(db, "head")).userId, others);
  await storeRuns(db);
  await db.$executeRaw`VACUUM ANALYZE`;
  return members.slice(0, flags.users);
}

const samples: { kind: Kind; name: string; ms: number }[] = [];
const errors: string[] = [];
let isMeasuring = false;

const meter: Meter = async (kind, name, send) => {
  const [start, counts] = [performance.now(), isMeasuring];
  try {
    const answer = await send();
    if (counts) samples.push({ kind, name, ms: performance.now() - start });
    return answer;
  } catch (error) {
    errors.push(`${name}: ${String(error).slice(0, 300)}`);
    return undefined;
  }
};

async function act(tab: Tab, role: keyof typeof MIXES, random: () => number, signal: AbortSignal) {
  const pause = (ms: number) => sleep(ms, true, { signal }).catch(() => false);
  async function everyMinute() {
    for (let ms = random() * MINUTE_MS; await pause(ms); ms = MINUTE_MS) {
      await Promise.all([tab.mutate("account.stay"), tab.query("notifications.list")]);
    }
  }
  // They arrive over the first two thirds of the ramp.
  await pause(((random() * 2) / 3) * flags.ramp * 1000);
  await tab.load(pick(SCREENS, random));
  const timers = everyMinute();
  while (await pause(-Math.log(1 - random()) * flags.think * 1000))
    await pick(MIXES[role], random)({ tab, random });
  await timers;
}

function printTimes(name: string, chosen: typeof samples): number {
  const times = chosen.map(({ ms }) => ms);
  printRow(name, 50, [times.length, ...[0.5, 0.95, 0.99, 1].map((share) => percentile(times, share))]);
  return percentile(times, 0.95);
}

await onSite(async (site) => {
  const { db } = site;
  say(`Writing ${flags.users} users' projects, among ${flags.projects}`);
  const members = await seed(site);
  say("Starting two servers and two workers");
  const servers = await Promise.all([site.addServer(), site.addServer()]);
  const workers = await Promise.all([site.addWorker(), site.addWorker()]);
  const visitors = [];
  for (const [index, { role, person, at, names }] of members.entries()) {
    const { email, password } = person;
    const user = await new User(servers[index % 2]!.origin).signIn({ name: role, email, password });
    visitors.push({ role, tab: new Tab(user, at, names, meter) });
  }
  await untilSigned(db);
  // A server loads a page's code when it is first asked for it.
  for (const { tab } of visitors.slice(0, servers.length)) {
    for (const [, page] of SCREENS) await tab.load(page);
  }

  say(`Users arrive and settle, for ${flags.ramp} s`);
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  const acting = visitors.map(({ tab, role }, index) =>
    act(tab, role, randomFor(String(index)), ending.signal),
  );
  await sleep(flags.ramp * 1000);

  say(`Measuring, for ${flags.seconds} s`);
  const own = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
  const used = () => [cpuMs(servers), cpuMs(workers), cpuMs([site.postgres]), own()];
  const before = used();
  isMeasuring = true;
  await sleep(flags.seconds * 1000);
  isMeasuring = false;
  const [web, work, postgres, script] = used().map((ms, index) =>
    ((ms - before[index]!) / flags.seconds / 1000).toFixed(2),
  );
  ending.abort();
  await Promise.all(acting);
  await until(
    "every run",
    async () => (await db.runRequest.count({ where: { run: null } })) === 0,
    MINUTE_MS,
  );
  for (const { tab } of visitors) tab.close();

  printRow("Milliseconds", 50, ["requests", "median", "p95", "p99", "slowest"]);
  for (const name of [...new Set(samples.map((sample) => sample.name))].toSorted()) {
    printTimes(
      name,
      samples.filter((sample) => sample.name === name),
    );
  }
  const kinds = (["read", "write"] as const).map((kind) => ({
    kind,
    p95: printTimes(
      `All ${kind}s`,
      samples.filter((sample) => sample.kind === kind),
    ),
  }));
  console.log(`${(samples.length / flags.seconds).toFixed(1)} requests a second.`);
  console.log(`Cores in use: servers ${web}, workers ${work}, Postgres ${postgres}, this script ${script}.`);
  for (const { kind, p95 } of kinds) {
    judge(`p95 of ${kind}s under ${TARGET_MS[kind]} ms. It is ${p95.toFixed(0)} ms.`, p95 < TARGET_MS[kind]);
  }
  for (const error of [...new Set(errors)].slice(0, 10)) console.log(`  ${error}`);
  judge(`no errors. There were ${errors.length}.`, errors.length === 0);
});
