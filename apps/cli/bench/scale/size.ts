// Times every screen on a database of many projects, one of which has a long history.
import { randomUUID } from "node:crypto";
import * as app from "@priorwork/services";
import { addPlayer, addPortfolio, addTeam, admit, lengthen, storeRuns } from "@priorwork/services/bench";
import { exportRecord, importRecord, tokenOf } from "@priorwork/services/testing";
import { Refused, User } from "../deployment/user";
import { addressOf, demandWhole, type Names, PAGES, PROJECT, shortName, TARGET } from "./screens";
import { cpuMs, judge, onSite, percentile, printRow, readFlags, say, type Site, untilSigned } from "./site";

const TARGET_MS = 300;
const WARM_UP = 5;
const size = readFlags({ projects: 1000, versions: 500, events: 100_000, accounts: 1000, samples: 5 });

const call = (procedure: string, json?: object) =>
  `/api/trpc/${procedure}${json ? `?input=${JSON.stringify({ json })}` : ""}`;

/** Costlier views of the pages, and what the pages fetch once they are open. */
const VIEWS = [
  "/?page=2",
  "/?find=trial",
  "/admin?page=2",
  `${PROJECT}/audit?kind=all&before=100`,
  `${PROJECT}/audit?target=[targetId]`,
  `${PROJECT}/audit?text=adviser`,
  `${PROJECT}/audit?kind=all&text=adviser`,
  `${TARGET}/review?page=2`,
  `${TARGET}/review/[lastBlind]`,
  `${TARGET}/compare?versions=1,2,3,[lastBlind]`,
  `${TARGET}/compare?versions=${Array.from({ length: 60 }, (_, index) => index + 1).join()}`,
  `${TARGET}/report?document=report`,
  call("notifications.list"),
  call("threads.counts", { projectId: "[projectId]", targetId: "[targetId]" }),
  call("threads.on", {
    projectId: "[projectId]",
    targetId: "[targetId]",
    subject: "field",
    subjectKey: "plan",
  }),
  call("audit.list", { projectId: "[projectId]" }),
  call("audit.verify", { projectId: "[projectId]", latest: true }),
];

async function seed({ db }: Site) {
  const head = await addPlayer(db, "head", true);
  const [small, large] = [await addTeam(db, "A short history"), await addTeam(db, "A long history")];
  await small.example.unblind();
  await storeRuns(db);
  const imported = await importRecord(head, await exportRecord(small.cast.lead, small.at));
  if (imported.state !== "imported") throw new Error("The example's bundle was not imported.");
  await lengthen(db, large, size);
  await addPortfolio(db, small, head.userId, size.projects - 2);
  for (let count = await db.user.count(); count < size.accounts; count++) await addPlayer(db, "viewer");
  const shared = {
    importId: imported.importId,
    rank: 1,
    "imports.number": 4,
    visitId: randomUUID(),
    "setup.token": "spent",
    "invite.token": tokenOf((await app.inviteAccount(head, { email: "invited@example.org" })).path),
    "reset-password.token": tokenOf((await app.issuePasswordReset(head, small.cast.analyst)).path),
  };
  const places = [];
  for (const { cast, at } of [small, large]) {
    await admit(cast.lead, at.projectId, head, "lead");
    const where = { projectId: at.projectId };
    const versions = await db.version.count({ where: { targetId: at.targetId } });
    const names: Names = {
      ...shared,
      ...at,
      sourceId: (await db.source.findFirstOrThrow({ where })).id,
      cutId: (await db.dataCut.findFirstOrThrow({ where })).id,
      threadId: (await db.thread.findFirstOrThrow({ where })).id,
      number: versions,
      lastBlind: Math.floor(versions * 0.9),
    };
    places.push({ at, names, people: [head, cast.custodian] });
  }
  await db.$executeRaw`VACUUM ANALYZE`;
  return places;
}

async function timed(user: User, page: string, names: Names): Promise<number> {
  const start = performance.now();
  const body = await (await user.request(addressOf(page, names))).text();
  const elapsed = performance.now() - start;
  demandWhole(page, body);
  return elapsed;
}

/** As the first of these people to whom the page is shown. */
async function timedAs([user, ...others]: User[], page: string, names: Names): Promise<number> {
  if (!user) throw new Error(`${page} is shown to nobody.`);
  return timed(user, page, names).catch((error: unknown) => {
    if (error instanceof Refused && error.status === 404) return timedAs(others, page, names);
    throw error;
  });
}

await onSite(async (site) => {
  const { db } = site;
  say(`Writing ${size.projects} projects, one of ${size.versions} versions and ${size.events} events`);
  const [small, large] = await seed(site);
  if (!small || !large) return;
  say("Starting a server, which checks and signs every chain");
  // One reader asks for far more pages in a minute than a person could.
  const server = await site.addServer({ PRIORWORK_RATE_LIMIT: "100000" });
  await untilSigned(db);
  const signIn = (people: typeof large.people) =>
    Promise.all(
      people.map(({ email, password }) => new User(server.origin).signIn({ name: "", email, password })),
    );
  const [smallUsers, users] = [await signIn(small.people), await signIn(large.people)];

  say("Warming up on the short history");
  for (let round = 0; round < WARM_UP; round++) {
    for (const page of [...PAGES, ...VIEWS]) await timedAs(smallUsers, page, small.names);
  }

  say(`Timing each ${size.samples} times, each time just after a change to the project`);
  printRow("Milliseconds", 62, ["median", "slowest", "CPU"]);
  const slowest = [];
  for (const page of [...PAGES, ...VIEWS]) {
    const [times, before] = [[] as number[], cpuMs([server])];
    for (let sample = 0; sample < size.samples; sample++) {
      // Nothing that the server kept of the project may be of use.
      const { projectId } = large.at;
      const { selectionCriteria: over } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
      const selectionCriteria = `Criteria at ${performance.now()}`;
      await app.setSelectionCriteria(large.people[0]!, { projectId, over, selectionCriteria });
      times.push(await timedAs(users, page, large.names));
    }
    const name = shortName(page)
      .replace(/\?input=.*/, "")
      .slice(0, 60);
    printRow(name, 62, [
      percentile(times, 0.5),
      Math.max(...times),
      (cpuMs([server]) - before) / size.samples,
    ]);
    slowest.push({ name, ms: Math.max(...times) });
  }
  const [worst] = slowest.toSorted((a, b) => b.ms - a.ms);
  judge(
    `${slowest.length} screens in under ${TARGET_MS} ms. The slowest is ${worst?.name}, at ${worst?.ms.toFixed(0)} ms.`,
    slowest.every(({ ms }) => ms < TARGET_MS),
  );
});
