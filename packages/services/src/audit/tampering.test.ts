import { createHash, generateKeyPairSync, webcrypto } from "node:crypto";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import * as app from "..";
import { checkChain, fingerprintOf, hashOfLink, signCheckpoint } from "../proof";
import { addPerson, addTrial, createTestDatabase, refusalOf } from "../testing";
import { toLink } from "./read-links";
import { signChains } from "./sign-chains";

const { db, close } = await createTestDatabase();
const scratch = mkdtempSync(join(tmpdir(), "priorwork-"));
afterAll(async () => {
  app.appointNotary(undefined);
  await close();
  rmSync(scratch, { recursive: true });
});

async function startServer(folder = mkdtempSync(join(scratch, "server-")), secret?: string) {
  const notary = await app.openNotary({ folder, database: "test", secret });
  app.appointNotary(notary);
  return { notary, folder };
}

let [trial, server, chain, kept] = [];

// Six events, with checkpoints of the fourth and the sixth.
beforeEach(async () => {
  server = await startServer();
  trial = await addTrial(db);
  chain = trial.projectId;
  await sign();
  for (const discount of ["0.1", "0.2"]) await edit(discount);
  kept = JSON.stringify(await sign());
});

const edit = (discount) => app.saveDraft(trial.analyst, { ...trial.at, patch: { discount } });
const sign = () => app.signProjectChain(trial.viewer, { projectId: chain });
const verify = (more = {}) => app.verifyProjectChain(trial.viewer, { projectId: chain, ...more });
const at = (sequence) => ({ chain_sequence: { chain, sequence } });

/** What the database's owner can do. */
const tamper = (change) =>
  db.$transaction(async (tx) => {
    await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
    await change(tx);
  });

const alter = (sequence, data) => (tx) => tx.auditEvent.update({ where: at(sequence), data });
const cutAfter = (last) => (tx) => tx.auditEvent.deleteMany({ where: { chain, sequence: { gt: last } } });
const dropCheckpoints = (tx) => tx.checkpoint.deleteMany({ where: { chain } });

const rewrite =
  (first, last = 6) =>
  async (tx) => {
    let data = { actorName: "somebody else" };
    for (let sequence = first; sequence <= last; sequence++) {
      const hash = hashOfLink(toLink(await alter(sequence, data)(tx)));
      await alter(sequence, { hash })(tx);
      data = { previousHash: hash };
    }
  };

async function swapSecondAndThird(tx) {
  await alter(2, { sequence: 0 })(tx);
  await alter(3, { sequence: 2 })(tx);
  await alter(0, { sequence: 3 })(tx);
}

test.each([
  ["changed content", alter(2, { content: "not JSON" }), 2, /altered/],
  ["a changed sentence", alter(2, { sentence: "Nothing happened." }), 2, /altered/],
  ["a changed author", alter(2, { actorName: "lead" }), 2, /altered/],
  ["a changed time", alter(2, { createdAt: new Date(0) }), 2, /altered/],
  ["a removed event", (tx) => tx.auditEvent.delete({ where: at(2) }), 2, /missing/],
  ["two swapped events", swapSecondAndThird, 2, /moved/],
  ["a change whose own hash was recomputed", rewrite(2, 2), 2, /replaced/],
  ["a chain rewritten whole", rewrite(1), 1, /events 1 to 4 was rewritten/],
  ["a rewritten end", rewrite(6), 5, /events 5 to 6 was rewritten/],
  ["a chain cut short", cutAfter(4), 5, /ends at event 4, .* reached event 6/],
  ["an emptied chain", cutAfter(0), 1, /cut short/],
  [
    "a checkpoint changed to suit",
    (tx) => tx.checkpoint.updateMany({ where: { chain, sequence: 4 }, data: { signedAt: new Date(0) } }),
    4,
    /forged/,
  ],
])("the check finds %s, and the trail can still be read", async (_name, change, sequence, reason) => {
  await tamper(change);
  expect(await verify()).toMatchObject({ intact: false, sequence, reason: expect.stringMatching(reason) });
  const { events } = await app.listProjectEvents(trial.viewer, { projectId: chain });
  expect(events).toHaveLength(await db.auditEvent.count({ where: { chain } }));
});

describe.each([
  ["rewritten", rewrite(2)],
  ["cut short", cutAfter(4)],
])("a chain that is %s, with its checkpoints deleted", (_name, change) => {
  beforeEach(() => tamper((tx) => change(tx).then(() => dropCheckpoints(tx))));

  test("is found by the server, which signs it no more, however it grows", async () => {
    expect(await verify()).toMatchObject({ intact: false });
    for (const discount of ["0.3", "0.4", "0.5"]) await edit(discount);
    const { notary } = await startServer(server.folder);
    expect((await signChains(db, notary)).join()).toContain(`No checkpoint for ${chain}.`);
    expect((await refusalOf(sign())).message).toMatch(/broken/);
    expect(await verify()).toMatchObject({ intact: false, reason: expect.stringMatching(/rewritten/) });
  });

  test("is found only by a downloaded checkpoint, if the server's folder was replaced too", async () => {
    await startServer();
    await sign();
    expect(await verify()).toMatchObject({ intact: true });
    expect(await verify({ kept })).toMatchObject({ intact: false });
  });
});

test("a forger's own key vouches for nothing", async () => {
  const { privateKey } = generateKeyPairSync("ed25519");
  await tamper(async (tx) => {
    await rewrite(2)(tx);
    await dropCheckpoints(tx);
    const { hash } = await tx.auditEvent.findUnique({ where: at(5) });
    const statement = { chain, sequence: 5, hash, signedAt: new Date().toISOString() };
    await tx.checkpoint.create({ data: signCheckpoint(statement, privateKey) });
  });
  expect(await verify()).toMatchObject({ intact: false, sequence: 1 });

  await startServer();
  const { signed, knownKeys } = await verify();
  expect(signed).toHaveLength(1);
  expect(knownKeys).not.toContain(signed[0].fingerprint);
});

test("after a change of key, the old key's checkpoints still count, and new events are signed unasked", async () => {
  const secret = "a secret that several servers share";
  const { notary } = await startServer(server.folder, secret);
  await edit("0.3");
  await signChains(db, notary);
  const fingerprints = [server.notary.fingerprint, notary.fingerprint];
  const state = await verify({ kept });
  expect(state).toMatchObject({ intact: true, events: 7, kept: { sequence: 6 }, serverKey: fingerprints[1] });
  expect(state.signed).toMatchObject([
    { fingerprint: fingerprints[0], sequence: 6 },
    { fingerprint: fingerprints[1], sequence: 7 },
  ]);
  expect(new Set(state.knownKeys)).toEqual(new Set(fingerprints));

  expect((await startServer(undefined, secret)).notary.fingerprint).toBe(notary.fingerprint);
  expect((await startServer(server.folder)).notary.fingerprint).toBe(server.notary.fingerprint);
  expect(statSync(join(server.folder, "secret")).mode & 0o777).toBe(0o600);
});

test("a faulty checkpoint file is refused, and not held against the chain", async () => {
  const { id: projectId } = await app.createProject(trial.lead, { name: "Another", masking: "doubleBlind" });
  const foreign = JSON.stringify(await app.signProjectChain(trial.lead, { projectId }));
  for (const [text, message] of [
    ["No.,Time", /not a checkpoint/],
    [kept.replace('"sequence":6', '"sequence":7'), /changed after/],
    [foreign, /another audit trail/],
  ]) {
    expect((await refusalOf(verify({ kept: text }))).message).toMatch(message);
  }
});

test("the accounts chain is signed and checked in the same way", async () => {
  const admin = await addPerson(db, "admin", true);
  await app.recordAccountExport(admin, { title: "Audit trail", format: "csv" });
  const checkpoint = JSON.stringify(await app.signAccountChain(admin, {}));
  expect(await app.verifyAccountChain(admin, { kept: checkpoint })).toMatchObject({ intact: true });
});

test("an export verifies with no database, by the recipe in the manual too", async () => {
  const place = { projectId: chain };
  const { checkpoints, events } = JSON.parse(
    JSON.stringify({
      checkpoints: await app.listProjectCheckpoints(trial.viewer, place),
      events: (await app.listProjectEvents(trial.viewer, place)).events.toReversed(),
    }),
  );
  expect(await checkChain({ chain, checkpoints, links: events })).toMatchObject({ intact: true, events: 6 });

  const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
  for (const { hash, ...rest } of events) {
    expect(sha256(JSON.stringify(rest, Object.keys(rest).toSorted()))).toBe(hash);
  }
  const { publicKey, signature, signedAt } = checkpoints[1];
  const der = Buffer.from(publicKey, "base64");
  const key = await webcrypto.subtle.importKey("spki", der, "Ed25519", false, ["verify"]);
  const message = Buffer.from(`Priorwork checkpoint 1\n${chain}\n6\n${events[5].hash}\n${signedAt}`);
  expect(await webcrypto.subtle.verify("Ed25519", key, Buffer.from(signature, "base64"), message)).toBe(true);
  expect(fingerprintOf(publicKey)).toBe(sha256(der));
});
