import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addPerson,
  addTrial,
  createTestDatabase,
  PASSWORD,
  PLAN,
  race,
  readyToSign,
  refusalOf,
  refusedFields,
  tokenOf,
  visitor,
} from "../testing";
import { stepOf } from "./one-time-codes";
import { turnOnCodes } from "./testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const signIn = ({ email }, code?: string, password = PASSWORD) =>
  app.signIn(visitor(db), { email, password, code });

test("codes are those of RFC 6238's appendix B, and are good for one step either way", () => {
  // The RFC's key, "12345678901234567890", and the last six digits of its code for 1111111109 s.
  const stepAt = (seconds: number) =>
    stepOf("GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ", "081 804", new Date(seconds * 1000));
  const steps = [-60, -30, 0, 30, 60].map((away) => stepAt(1_111_111_109 + away));
  expect(steps).toEqual([undefined, 0x23523ec, 0x23523ec, 0x23523ec, undefined]);
});

test("codes count only once an app has shown one, and then end the other sessions", async () => {
  const person = await addPerson(db, "analyst");
  expect(await refusedFields(app.beginCodes(person, { password: "wrong" }))).toEqual(["password"]);
  await app.beginCodes(person, { password: PASSWORD });
  expect(await refusedFields(app.enableCodes(person, { code: "not a code" }))).toEqual(["code"]);
  const { sessionId } = await signIn(person);

  const { next: code } = await turnOnCodes(person);
  expect(await app.getActor({ db, sessionId })).toBeNull();
  expect(await refusedFields(signIn(person))).toEqual(["code"]);
  expect(await refusedFields(signIn(person, undefined, "wrong"))).toEqual(["password"]);
  expect((await refusalOf(app.beginCodes(person, { password: PASSWORD, code }))).kind).toBe("conflict");
});

test("each code and each recovery code works once, even in a race", async () => {
  const person = await addPerson(db, "analyst");
  const { first, next, recovery } = await turnOnCodes(person);
  expect((await refusalOf(signIn(person, first))).message).toContain("has been used");
  for (const code of [next, recovery[0].toUpperCase()]) {
    expect(await race([signIn(person, code), signIn(person, code)])).toEqual(["done", "invalid"]);
  }
  expect((await app.getCredentials(person)).codes).toEqual({ recoveryLeft: 9 });
  const stored = JSON.stringify([await db.secondFactor.findMany(), await db.auditEvent.findMany()]);
  expect(stored.replaceAll("-", "")).not.toContain(recovery[1].replaceAll("-", ""));

  const { codes } = await app.renewRecoveryCodes(person, { password: PASSWORD, code: recovery[1] });
  expect(await refusedFields(signIn(person, recovery[2]))).toEqual(["code"]);
  expect(await refusedFields(app.disableCodes(person, { password: PASSWORD }))).toEqual(["code"]);
  await app.disableCodes(person, { password: PASSWORD, code: codes[0] });
  await expect(signIn(person)).resolves.toHaveProperty("sessionId");
});

test("the right password buys no more guesses at the code", async () => {
  const person = await addPerson(db, "analyst");
  const { next } = await turnOnCodes(person);
  for (let guess = 0; guess < 5; guess++) {
    expect(await race([signIn(person), signIn(person, `wrong ${guess}`)])).not.toContain("done");
  }
  expect((await refusalOf(signIn(person, next))).message).toMatch(/^Too many wrong passwords or codes/);
});

test("a reset link leaves codes on, and an administrator's reset is on record", async () => {
  const [admin, person] = [await addPerson(db, "admin", true), await addPerson(db, "analyst")];
  const { recovery } = await turnOnCodes(person);
  const { path } = await app.issuePasswordReset(admin, person);
  await app.resetPassword(visitor(db), { token: tokenOf(path), password: PASSWORD });
  expect(await refusedFields(signIn(person))).toEqual(["code"]);
  const { sessionId } = await signIn(person, recovery[0]);

  await app.resetCodes(admin, person);
  expect(await app.getActor({ db, sessionId })).toBeNull();
  expect(await db.auditEvent.count({ where: { type: "codes.reset", actorId: admin.userId } })).toBe(1);
  await expect(signIn(person)).resolves.toHaveProperty("sessionId");
  await turnOnCodes(admin);
  expect((await refusalOf(app.resetCodes(admin, admin))).kind).toBe("conflict");
});

test("a signature takes a code, which a refusal on other grounds does not spend", async () => {
  const { analyst, reviewer, at } = await addTrial(db);
  const place = { ...at, number: (await app.saveVersion(analyst, { ...at, fields: PLAN })).number };
  await app.requestReview(analyst, { ...place, approverIds: [reviewer.userId] });
  const { next: code } = await turnOnCodes(reviewer);
  const approval = await readyToSign(reviewer, place);

  expect(await refusedFields(app.signVersion(reviewer, approval))).toEqual(["code"]);
  expect(
    await refusedFields(app.signVersion(reviewer, { ...approval, visitId: "a", password: undefined })),
  ).toEqual(["password"]);
  expect((await refusalOf(app.signVersion(reviewer, { ...approval, code, hash: "other" }))).kind).toBe(
    "conflict",
  );
  expect(await app.signVersion(reviewer, { ...approval, code })).toEqual({ locked: true });
  expect((await app.getReview(analyst, place)).signatures).toMatchObject([{ method: "passwordAndCode" }]);
});
