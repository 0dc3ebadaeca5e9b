import { afterAll, expect, test } from "vitest";
import { readLog } from "../log/testing";
import { addTrial, createTestDatabase } from "../testing";
import { agreeKey, trustingFormerKeys } from "./agree-key";
import { openMemoryNotary } from "./memory-notary";
import { signChains } from "./sign-chains";

const { db, close } = await createTestDatabase();
const { lines, stop } = readLog();
afterAll(async () => {
  stop();
  await close();
});

const open = (letter: string) => openMemoryNotary(db, letter.repeat(32));

test("a server with another key does not take over, unless it names the one that it replaces", async () => {
  const [first, second] = [await open("a"), await open("b")];
  expect(await agreeKey(db, first)).toBe(first.fingerprint);
  expect(await agreeKey(db, await open("a"))).toBe(first.fingerprint);
  expect(await agreeKey(db, second)).toBe(first.fingerprint);
  expect(await agreeKey(db, trustingFormerKeys(second, [first.fingerprint]))).toBe(second.fingerprint);
  expect(await agreeKey(db, first)).toBe(second.fingerprint);
});

test("a new server goes on from the stored checkpoints, and notices a trail that is then cut short", async () => {
  const { projectId: chain } = await addTrial(db);
  expect(await signChains(db, await open("a"))).toEqual([]);
  const next = await open("a");
  const checkpoint = await next.lastSigned(chain);
  expect(checkpoint.sequence).toBe(await db.auditEvent.count({ where: { chain } }));
  expect(lines).toContainEqual(expect.objectContaining({ checkpoint }));
  expect(await (await open("b")).lastSigned(chain)).toBeUndefined();

  await db.$transaction([
    db.$executeRaw`SET LOCAL session_replication_role = replica`,
    db.checkpoint.deleteMany({ where: { chain } }),
    db.auditEvent.deleteMany({ where: { chain, sequence: checkpoint.sequence } }),
  ]);
  expect(await signChains(db, next)).toEqual([expect.stringContaining("The audit trail is broken")]);
});

test("a stored checkpoint that the key did not sign is no place to go on from", async () => {
  const notary = await open("a");
  const { projectId: chain } = await addTrial(db);
  await signChains(db, notary);
  await db.checkpoint.create({ data: { ...(await notary.lastSigned(chain)), sequence: 1000 } });
  expect(await (await open("a")).lastSigned(chain)).toBeUndefined();
});

test("a fault in signing is told by its code, and not by its message", async () => {
  const fault = Object.assign(new Error("PLANTED"), { code: "ENOSPC" });
  const faults = await signChains(db, { ...(await open("c")), remember: () => Promise.reject(fault) });
  expect(faults).toContainEqual(expect.stringMatching(/\. Error ENOSPC$/));
  expect(faults.join()).not.toContain("PLANTED");
});
