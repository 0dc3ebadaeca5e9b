import type { Database } from "@priorwork/db";
import { CAST, type Cast, Example, type Player } from "../src/example/build-example";
import { readBytes } from "../src/files/chunks";
import { claimJob, finishJob } from "../src/jobs/work";
import { PASSWORD } from "../src/review/testing";
import { createRunner, type Ending } from "../src/tasks";
import { addPerson } from "../src/testing";

export async function addPlayer(db: Database, name: string, isAdministrator = false): Promise<Player> {
  const person = await addPerson(db, name, isAdministrator);
  return { ...person, sessionId: String(person.sessionId), password: PASSWORD };
}

/** The example project while it is blind: eight sources, a robust MAP prior, scenarios, a design, three versions. */
export async function addTeam(db: Database, name: string) {
  const players = [];
  for (const role of CAST) players.push([role, await addPlayer(db, role)]);
  const cast = Object.fromEntries(players) as Cast;
  const example = await Example.begin(cast, `${name} (synthetic)`);
  await example.lockAndAmend();
  return { cast, example, at: example.at };
}

export type Team = Awaited<ReturnType<typeof addTeam>>;

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const computed = new Map<string, { ids: string[]; ending: Ending }>();

/** Stores the waiting runs. One that differs from an earlier one only in its ids and citation is not computed again. */
export async function storeRuns(db: Database): Promise<void> {
  const run = createRunner((fileId) => readBytes(db, fileId));
  for (let job = await claimJob(db, "quick"); job; job = await claimJob(db, "quick")) {
    const ids = [...new Set(job.input.match(UUID))];
    const shape = job.input
      .replace(UUID, (id) => String(ids.indexOf(id)))
      .replace(/"protocolVersion":"[^"]*"/, "");
    const first = computed.get(shape) ?? { ids, ending: await run({ ...job, key: "" }, () => {}) };
    computed.set(shape, first);
    if ("message" in first.ending) throw new Error(first.ending.message);
    const result = first.ending.result.replace(UUID, (id) => ids[first.ids.indexOf(id)] ?? id);
    await finishJob(db, job, { ...first.ending, result });
  }
}
