// Writes fixtures/NAME: a backup and bundles as this build stores them, which every later build must open whole.
//   npm run fixtures -- format-1 [--replace]
import { existsSync } from "node:fs";
import { chmod, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as app from "../src";
import { signChains } from "../src/audit/sign-chains";
import { backUp } from "../src/backups";
import { createWorkspace, type Expected, factsIn, READS, tryRead } from "../src/backups/testing";
import { verifyBundle } from "../src/bundles/verify";
import { PASSWORD, type Person, visitor } from "../src/testing";
import { playScenes } from "./fixture-scene";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { replace: { type: "boolean" } },
});
const [name = ""] = positionals;
if (!/^format-[\w.-]+$/.test(name)) throw new Error("Name the fixture, as in format-1.");
const folder = fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
if (existsSync(folder) && !values.replace)
  throw new Error(`${name} exists. Add --replace only if no release has stored data like it.`);

const workspace = await createWorkspace();
const { db } = workspace;
const notary = await app.openNotary(workspace.audit);
app.appointNotary(notary);
const scenes = await playScenes(db);
await db.user.update({ where: { id: scenes.binary.trial.lead.userId }, data: { isAdministrator: true } });

/** A use case passes over what it does not need, so each of these is offered to all. */
async function inputsToTry(projectId: string): Promise<(object | undefined)[]> {
  const where = { projectId };
  const versions = await db.version.findMany({
    where: { analysis: { target: where } },
    include: { runs: true },
  });
  const cuts = (await db.dataCut.findMany({ where })).map(({ id }) => ({ cutId: id }));
  const own = [
    ...cuts,
    ...(await db.source.findMany({ where })).map(({ id }) => ({ sourceId: id })),
    ...(await db.storedFile.findMany({ where })).map(({ id }) => ({ fileId: id })),
    ...(await db.documentFile.findMany()).map(({ signatureId, format }) => ({ fileId: signatureId, format })),
    ...(await db.thread.findMany()).map(({ id, subject, subjectKey }) => ({
      threadId: id,
      subject,
      subjectKey,
    })),
    ...(await db.importedBundle.findMany()).map(({ id }) => ({ importId: id, rank: 1, number: 1 })),
    ...versions.flatMap(({ runs }) => runs.map(({ id }) => ({ runId: id }))),
  ];
  const inTargets = (await db.target.findMany({ where })).flatMap(({ id: targetId }) =>
    [{}, ...own].map((ids) => ({ targetId, ...ids })),
  );
  const inVersions = versions.flatMap(({ targetId, number }) => [
    { targetId, number, kind: "plan" },
    ...cuts.map((cut) => ({ targetId, number, kind: "report", ...cut })),
  ]);
  // Reading adds events, which must not push these off the trail's first page.
  const cursor = (await db.auditEvent.count({ where: { chain: projectId } })) + 1;
  return [undefined, ...[{}, ...inTargets, ...inVersions].map((ids) => ({ projectId, cursor, ...ids }))];
}

const recorded = (await db.auditEvent.findMany()).map(({ content }) => content).join();
// Other hashes are derived as a page is read, and a later build may derive them otherwise.
const isLasting = (fact: string) => fact.includes("kind") || recorded.includes(fact);
const reads = new Map<string, Expected["reads"][number]>();

/** Keeps one read for each answer that differs in its facts, or much in its length. */
async function readAll(person: Person, projectId: string): Promise<void> {
  const inputs = await inputsToTry(projectId);
  await app.signIn(visitor(db), { email: person.email, password: PASSWORD });
  for (const [name, read] of READS) {
    for (const input of inputs) {
      const answer = await tryRead(read, person, input);
      if (answer === undefined) continue;
      const facts = factsIn(answer).filter(isLasting);
      const key = JSON.stringify([name, facts, answer.length >> 10]);
      if (!reads.has(key)) reads.set(key, { name, email: person.email, input, facts });
    }
  }
}

const projects: Expected["projects"] = [];
for (const [name, { trial, bundle }] of Object.entries(scenes)) {
  const { lead, custodian, projectId } = trial;
  for (const person of [lead, custodian]) await readAll(person, projectId);
  const { record, checks } = await verifyBundle(bundle);
  if (!record)
    throw new Error(
      `The ${name} bundle does not verify: ${JSON.stringify(checks.flatMap(({ findings }) => findings))}`,
    );
  const labels = record.targets.flatMap(({ versions }) =>
    versions.map((version) => version.labels.label.kind),
  );
  projects.push({ name, projectId, lead: lead.email, labels });
}
const expected: Expected = { fingerprint: notary.fingerprint, projects, reads: [...reads.values()] };

await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
await signChains(db, notary);
await backUp(workspace, join(folder, "workspace.backup"));
await chmod(join(folder, "workspace.backup"), 0o644);
for (const [name, { bundle }] of Object.entries(scenes)) await writeFile(join(folder, `${name}.zip`), bundle);
await writeFile(
  join(folder, "expected.json"),
  `${JSON.stringify(expected).replaceAll('{"name"', '\n{"name"')}\n`,
);
await workspace.close();
const unread = [...READS.keys()].filter((one) => !expected.reads.some((read) => read.name === one));
console.log(`Wrote ${folder}, with ${reads.size} reads. These had no answer: ${unread.join(", ")}.`);
