// One scene is played with two sets of secrets. Whatever the blinded can reach must be the same in both.
import { createHash } from "node:crypto";
import * as app from "@priorwork/services";
import { readLog } from "@priorwork/services/log/testing";
import { createTestDatabase, snapshot, runJobs } from "@priorwork/services/testing";
import { claimMail, finishMail } from "@priorwork/services/worker";
import { afterAll, expect, test, vi } from "vitest";
import { PEOPLE } from "./area";
import { DOORS } from "./doors";
import { ORIGIN } from "./next-server";
import { addSealedTimes } from "./sealed-times";
import { OTHER_SECRETS, SECRETS } from "./secrets";
import { openStage, setStage } from "./stage";

const { db, close } = await createTestDatabase();
afterAll(close);

const logged: unknown[] = readLog().lines;
for (const level of ["log", "info", "warn", "error", "debug"] as const) {
  vi.spyOn(console, level).mockImplementation((...parts) => void logged.push(parts.map(String)));
}

const BLINDED = PEOPLE.filter((name) => name !== "custodian");

/** Leaks that no search for planted values would find, to show that the comparison does. */
const LEAKS = Object.entries({
  "one bit": ({ figures }) => figures.control.events > figures.treatment.events,
  "an unsalted hash": ({ figures }) => createHash("sha256").update(JSON.stringify(figures)).digest("hex"),
  "a count of the custodian's work": () => db.sealedWork.count(),
}).map(([name, leak]) => ({
  name,
  rule: [["lead"], ({ secrets }) => secrets],
  knock: async (_, secrets) => ({ ending: "OK", body: await leak(secrets) }),
}));

/** The call as its rule gives it, and aimed at the sealed cut, file, job and run in place of a source's. */
function aimed(input, scene, { writes }) {
  if (!input?.projectId) return [input];
  const swapped = JSON.stringify(input)
    .replaceAll(scene.fileId, scene.sealedFileId)
    .replaceAll(scene.jobId, scene.sealedJobId)
    .replaceAll(scene.runId, scene.sealedRunId);
  const texts = [
    JSON.stringify(input),
    swapped,
    swapped.replace(`"sourceId":"${scene.sourceId}"`, `"cutId":"${scene.cutId}"`),
    swapped.replaceAll(scene.cutId, scene.filedCutId),
  ];
  if (!writes) texts.push(texts.at(-1).replaceAll(scene.targetId, scene.timesTargetId));
  return [input, ...[...new Set(texts)].slice(1).map((text) => JSON.parse(text))];
}

async function takeMail() {
  const sent = [];
  for (let mail; (mail = await claimMail(db, ORIGIN));) {
    sent.push([mail.to, mail.subject, mail.text].join());
    await finishMail(db, mail.id);
  }
  return sent.toSorted();
}

/** By who knocked where: all that came back, and what a change then left in the audit trail, e-mails and the log. */
async function watch(scene, names, doors) {
  await runJobs(db);
  const seen = new Map([
    ["the scene's e-mails and log", JSON.stringify([await takeMail(), logged.splice(0)])],
  ]);
  const restore = await snapshot(db);
  const chain = scene.projectId;
  const sequence = { gt: await db.auditEvent.count({ where: { chain } }) };
  const select = { content: true, actorName: true };
  for (const door of doors) {
    const [admitted, inputFor] = door.rule;
    // Of those who are refused, one member shows what a refusal holds. A page gives its data to all alike, or to editors.
    const refused = names.find((name) => !admitted.includes(name));
    const entering = names.filter((name) => admitted.includes(name));
    const isPage = door.kind === "page" || door.kind === "layout";
    for (const name of [...entering.slice(0, isPage ? 1 : undefined), refused ?? []].flat()) {
      const caller = scene.people[name];
      const prepared = inputFor(scene, caller);
      const answers = [];
      for (const input of aimed(await prepared, scene, door)) answers.push(await door.knock(caller, input));
      const hasChanged =
        prepared instanceof Promise || (door.writes && answers.some(({ ending }) => ending === "OK"));
      const isReleased = hasChanged && (await db.release.count()) > 0;
      if (hasChanged && !isReleased) {
        await runJobs(db);
        const events = await db.auditEvent.findMany({
          where: { chain, sequence },
          orderBy: { sequence: "asc" },
          select,
        });
        // The formats of a signed copy are rendered in any order.
        const unordered = events.map(({ content, actorName }) => [
          content.includes('"document.stored"') ? content.replace(/"format":"\w+"/, "") : content,
          actorName,
        ]);
        answers.push(unordered, await takeMail());
      }
      const all = [answers, logged.splice(0)];
      if (!isReleased) seen.set(`${name} at ${door.name}`, JSON.stringify(all));
      if (hasChanged) await restore();
    }
  }
  return seen;
}

const opened = await openStage(db);
const rewind = await snapshot(db);
const doors = [...DOORS.filter(({ rule }) => rule), ...LEAKS];
const reads = doors.filter(({ writes }) => !writes);

async function play(secrets, names, through) {
  await rewind();
  const staged = await setStage(opened, secrets);
  const scene = { ...staged, ...(await addSealedTimes(staged)) };
  return { scene, seen: await watch(scene, names, through) };
}

const other = await play(OTHER_SECRETS, BLINDED, doors);
const again = await play(SECRETS, ["lead"], reads);
const { scene, seen } = await play(SECRETS, BLINDED, doors);
const custodian = await watch(scene, ["custodian"], reads);

const TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z|(?<="(?:idleFor|endsIn)":)\d+/g;
const TOKEN =
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\w+/]{86}==|[\w-]{43,}|\b[\da-f]{32}\b|\b[A-Z2-7]{32}\b/g;

const tokensIn = (texts: Map<string, string>) => new Set([...texts.values()].join().match(TOKEN));

/** An id or a hash is masked only if it is new in each play of the same secrets, as a salted hash is. */
const recurring = tokensIn(again.seen);
const firm = new Set([...tokensIn(seen)].filter((token) => recurring.has(token)));
const normalized = (text = "") =>
  text.replace(TIME, "<time>").replace(TOKEN, (token) => (firm.has(token) ? token : "<random>"));

const isPlantedLeak = (key: string) => LEAKS.some(({ name }) => key.endsWith(name));

test("nothing that the blinded can reach depends on the sealed outcomes", () => {
  expect([...other.seen.keys()]).toEqual([...seen.keys()]);
  for (const [key, text] of [...seen].filter(([key]) => !isPlantedLeak(key))) {
    expect.soft(normalized(other.seen.get(key)).split(","), key).toEqual(normalized(text).split(","));
  }
});

test.each(LEAKS)("the comparison would notice $name", ({ name }) => {
  const key = `lead at ${name}`;
  expect(normalized(other.seen.get(key))).not.toBe(normalized(seen.get(key)));
  expect(normalized(again.seen.get(key))).toBe(normalized(seen.get(key)));
});

test("the blinded reach the e-mails, the trail and the baseline that was passed on", () => {
  expect(seen.get("the scene's e-mails and log")).toContain(scene.viewer.email);
  expect(seen.get("lead at GET /api/projects/[projectId]/bundle")).toContain("harmonizedFigures");
  expect(seen.get("viewer at audit.list")).toContain("sealed");
  expect(seen.get("viewer at sources.balance")).toContain('{"count":24,"share":0.4,"value":"Female"}');
  expect(seen.get("analyst at cohorts.weights")).toContain('"population":60');
  expect(seen.get("lead at page /projects/[projectId]/targets/[targetId]/data")).toContain("Interim 2");
});

const { runs } = await app.getVersion(scene.custodian, { ...scene.at, number: 1 });
const { result, summary } = runs.find(({ cut }) => cut?.id === scene.cutId);
const planted = [
  ...Object.values(SECRETS.figures).flatMap(Object.values),
  result.control.mean,
  result.effect.mean,
  summary.outcomes.at(-1).figures.effect.mean,
  SECRETS.word,
  SECRETS.cutoffDate,
  scene.sealedHash,
].map(String);

/** Whole numbers only, since a few digits turn up by chance in a hash or a curve. */
function plantedIn(texts: Map<string, string>) {
  const all = [...texts].flatMap(([key, text]) => (isPlantedLeak(key) ? [] : text)).join();
  const numbers = new Set(all.match(/(?<![\w.])-?\d[\d.e+-]*(?!\w)/g));
  return planted.filter((value) => (Number.isNaN(Number(value)) ? all.includes(value) : numbers.has(value)));
}

test("the planted values reach the custodian, and nobody else", () => {
  expect(plantedIn(custodian)).toEqual(planted);
  expect(plantedIn(seen)).toEqual([]);
});

test("a life table and the survival fitted to it reach the custodian alone", () => {
  const tablesIn = (texts: Map<string, string>) =>
    ['"times":[7,30]', '"proportionalHazards"'].filter((text) => [...texts.values()].join().includes(text));
  expect(tablesIn(custodian)).toHaveLength(2);
  expect(tablesIn(seen)).toEqual([]);
});

test("the team sees that a look took place", async () => {
  expect(await app.getVersion(scene.viewer, { ...scene.at, number: 1 })).toMatchObject({
    runs: [{ cut: null }],
    sealedLooks: [
      { cutName: "Interim 1", author: "custodian" },
      { cutName: "Interim 2", author: "custodian" },
    ],
  });
});

test("no text that a custodian adds to a change reaches the audit trail, an e-mail or the team's pages", async () => {
  const WORD = "Whispered";
  const restore = await snapshot(db);
  const heard = [];
  // Once the custodian had left, every later change would only be refused.
  const changes = doors.filter(
    ({ name, writes, rule }) => writes && rule[0].includes("custodian") && name !== "members.leave",
  );
  for (const { name, rule, knock } of changes) {
    const input = await rule[1](scene, scene.custodian);
    const texts = Object.keys({ ...input }).filter(
      (key) => typeof input[key] === "string" && !key.endsWith("Id"),
    );
    for (const key of input?.projectId ? new Set([...texts, "note", "reason"]) : []) {
      await knock(scene.custodian, { ...input, [key]: WORD });
      const events = await db.auditEvent.count({ where: { content: { contains: WORD } } });
      if (events > 0 || (await takeMail()).join().includes(WORD)) heard.push(`${name}: ${key}`);
    }
    if (await db.release.count()) await restore();
  }
  const afterwards = await watch(scene, ["lead"], reads);
  await restore();
  expect([
    ...heard,
    ...[...afterwards].filter(([, text]) => text.includes(WORD)).map(([key]) => key),
  ]).toEqual([]);
});
