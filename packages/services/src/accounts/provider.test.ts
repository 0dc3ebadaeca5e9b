import { openBundle } from "@priorwork/report/bundle";
import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import { verifyOpened } from "../bundles/verify";
import {
  addPerson,
  addTrial,
  appointTestNotary,
  createTestDatabase,
  exportRecord,
  PASSWORD,
  type Person,
  PLAN,
  race,
  readyToSign,
  refusalOf,
  refusedFields,
  runJobs,
  tokenOf,
  visitor,
} from "../testing";
import { turnOnCodes } from "./testing";

const { db, close } = await createTestDatabase();
afterAll(async () => {
  app.appointNotary(undefined);
  await close();
});
const admin = await addPerson(db, "admin", true);

// This provider's clock is years out, which must not matter.
const claimsOf = (sub: string, more = {}) => ({
  iss: "https://login.example.org",
  sub,
  iat: 1000,
  auth_time: 1000,
  ...more,
});
const arrive = (claims, token?: string) => app.signInAtProvider(visitor(db), { claims, token });

async function link(person: Person, claims = claimsOf(person.userId)) {
  const { visitId } = await app.beginLinking(person, { password: PASSWORD });
  return app.confirmVisit(person, { visitId, claims });
}

const sessionAtProvider = async (person: Person) => ({
  ...person,
  ...(await arrive(claimsOf(person.userId))).session,
});

test("an identity is its issuer and subject, and no e-mail address stands in for them", async () => {
  const [person, other] = [await addPerson(db, "analyst"), await addPerson(db, "viewer")];
  const { path } = await app.inviteMember(admin, {
    projectId: (await app.createProject(admin, { name: "Synthetic trial", masking: "doubleBlind" })).id,
    email: person.email,
    role: "viewer",
  });
  for (const token of [undefined, tokenOf(path)]) {
    expect(await arrive(claimsOf("new", { email: person.email, email_verified: true }), token)).toEqual({
      refusal: "unknown",
    });
  }

  expect(await refusedFields(app.beginLinking(person, { password: "wrong" }))).toEqual(["password"]);
  expect(await link(person)).toEqual({});
  expect(await link(other, claimsOf(person.userId))).toEqual({ refusal: "taken" });
  expect((await arrive(claimsOf(person.userId, { email: other.email }))).session.userId).toBe(person.userId);
  expect(await arrive(claimsOf(person.userId, { iss: "https://other.example.org" }))).toEqual({
    refusal: "unknown",
  });
});

test("only an invitation makes an account, which then has no password", async () => {
  const email = "invited@example.org";
  const token = tokenOf((await app.inviteAccount(admin, { email })).path);
  const claims = claimsOf("invited", { email: "Invited@Example.org", email_verified: true, name: "Invited" });
  expect(await arrive(claims)).toEqual({ refusal: "unknown" });
  for (const wrong of [{ email_verified: false }, { email: "other@example.org" }, { email: undefined }]) {
    expect(await arrive({ ...claims, ...wrong }, token)).toEqual({ refusal: "otherAddress" });
  }
  const caller = { db, ...(await arrive(claims, token)).session };
  expect(await app.getActor(caller)).toMatchObject({ name: "Invited", email, isAdministrator: false });
  expect((await refusalOf(arrive({ ...claims, sub: "second" }, token))).kind).toBe("notFound");
  expect(await refusedFields(app.signIn(visitor(db), { email, password: PASSWORD }))).toEqual(["password"]);
  expect(await refusedFields(app.unlinkIdentity(caller, { password: PASSWORD }))).toEqual(["password"]);
});

test.each([
  ["its owner", (person) => app.unlinkIdentity(person, { password: PASSWORD })],
  [
    "a reset link",
    async (person) => {
      const { path } = await app.issuePasswordReset(admin, person);
      await app.resetPassword(visitor(db), { token: tokenOf(path), password: PASSWORD });
    },
  ],
])("unlinking by %s ends the sessions that began at the provider", async (_, unlink) => {
  const person = await addPerson(db, "analyst");
  await link(person);
  const there = await sessionAtProvider(person);
  expect(await app.getActor(there)).not.toBeNull();
  await unlink(person);
  expect(await app.getActor(there)).toBeNull();
  expect(await arrive(claimsOf(person.userId))).toEqual({ refusal: "unknown" });
});

test("with codes on, the provider alone opens nothing, and a code revives no session", async () => {
  const person = await addPerson(db, "analyst");
  await link(person);
  const { next, recovery } = await turnOnCodes(person);
  const there = await sessionAtProvider(person);
  expect(await app.getActor(there)).toBeNull();
  expect(await refusedFields(app.finishSignIn(there, { code: "wrong" }))).toEqual(["code"]);
  await app.finishSignIn(there, { code: next });
  expect(await app.getActor(there)).toMatchObject({ id: person.userId });

  await db.session.update({ where: { id: there.sessionId }, data: { expiresAt: new Date(0) } });
  expect((await refusalOf(app.finishSignIn(there, { code: recovery[0] }))).kind).toBe("conflict");
});

describe("a signature from a session that began at the provider", async () => {
  const { lead, analyst, reviewer, at } = await addTrial(db);
  const place = { ...at, number: (await app.saveVersion(analyst, { ...at, fields: PLAN })).number };
  await app.requestReview(analyst, { ...place, approverIds: [reviewer.userId] });
  await link(reviewer);
  await link(analyst);
  const [signer, elsewhere] = [await sessionAtProvider(reviewer), await sessionAtProvider(reviewer)];
  const { password, ...approval } = await readyToSign(signer, place);
  const own = claimsOf(reviewer.userId);
  const sign = (visitId: string, more = {}, by = signer) =>
    app.signVersion(by, { ...approval, visitId, ...more });
  const confirm = (visitId: string, claims = own, by = signer) => app.confirmVisit(by, { visitId, claims });
  const authenticatedAt = (time: number) => ({ ...own, iat: time, auth_time: time });

  test("takes no password, and no visit that is stale, another's or old", async () => {
    expect((await refusalOf(app.signVersion(signer, { ...approval, password }))).message).toContain(
      "sign there too",
    );
    expect(await refusedFields(sign("first"))).toEqual(["visitId"]);
    for (const auth_time of [undefined, 940]) {
      expect(await confirm("first", { ...own, auth_time })).toEqual({ refusal: "stale" });
    }
    expect(await confirm("first", claimsOf(analyst.userId))).toEqual({ refusal: "otherPerson" });
    expect(await confirm("first", own, elsewhere)).toEqual({ refusal: "expired" });
    expect((await refusalOf(sign("first"))).kind).toBe("conflict");

    await confirm("first");
    await db.$executeRaw`UPDATE "ProviderVisit" SET "createdAt" = "createdAt" - interval '10 minutes'`;
    expect(await refusedFields(sign("first"))).toEqual(["visitId"]);
    expect(await db.signature.count()).toBe(0);
  });

  test("needs an authentication of its own, even if its visit was open before another's", async () => {
    for (const visitId of ["wanted", "planted"]) await refusalOf(sign(visitId));
    expect(await confirm("wanted", authenticatedAt(2000))).toEqual({});
    expect(await confirm("planted", authenticatedAt(2000))).toEqual({ refusal: "stale" });
    expect((await refusalOf(sign("planted"))).kind).toBe("conflict");
  });

  test("is good for one statement, once, in that session", async () => {
    const objection = { meaning: "changesRequested", comment: "Justify the discount" };
    await refusalOf(sign("second", objection));
    await confirm("second", authenticatedAt(3000));
    expect((await refusalOf(sign("second"))).kind).toBe("conflict");
    expect((await refusalOf(sign("second", { ...objection, comment: "Other" }))).kind).toBe("conflict");
    expect((await refusalOf(sign("second", objection, elsewhere))).kind).toBe("notFound");
    const endings = await race([sign("second", objection), sign("second", objection)]);
    expect(endings.filter((ending) => ending === "done")).toHaveLength(1);
  });

  test("names its method, and still verifies once its signer is deactivated", async () => {
    await app.setAccountActive(admin, { userId: reviewer.userId, active: false });
    expect(await arrive(own)).toEqual({ refusal: "deactivated" });
    const kept = { name: "reviewer", method: "provider" };
    expect((await app.getReview(lead, place)).signatures).toMatchObject([kept]);

    appointTestNotary();
    await runJobs(db);
    const bundle = await openBundle(await exportRecord(lead, { ...at, files: false }));
    expect(JSON.parse(String(Buffer.from(bundle.members.get("signatures.json").bytes)))).toMatchObject([
      kept,
    ]);
    expect(await verifyOpened(bundle)).toMatchObject({ intact: true, verified: true });
  });
});
