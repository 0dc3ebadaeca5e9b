import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import {
  addPerson,
  createTestDatabase,
  PASSWORD,
  race,
  refusalOf,
  refusedFields,
  tokenOf,
  visitor,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);
const nobody = visitor(db);
const signIn = (email: string, password = PASSWORD, client?: string) =>
  app.signIn(nobody, { email, password, client });

test("a setup link makes one administrator, even when two links race", async () => {
  const tokens = [tokenOf(await app.issueSetupLink(nobody)), tokenOf(await app.issueSetupLink(nobody))];
  const setUp = (token: string, index: number, password = PASSWORD) =>
    app.completeSetup(nobody, { token, name: "Administrator", email: `Admin${index}@Example.org`, password });

  expect(JSON.stringify([await db.invitation.findMany(), await db.auditEvent.findMany()])).not.toContain(
    tokens[0],
  );
  expect((await refusalOf(setUp("another-token", 0))).kind).toBe("notFound");
  expect(await refusedFields(setUp(tokens[0], 0, "too short"))).toEqual(["password"]);
  expect(await refusedFields(setUp(tokens[0], 0, "aaaaaaaaaaaaaaaa"))).toEqual(["password"]);

  const endings = await race([...tokens, ...tokens].map((token, index) => setUp(token, index)));
  expect(endings).toEqual(["conflict", "conflict", "conflict", "done"]);
  const [user, ...others] = await db.user.findMany();
  expect(others).toEqual([]);
  expect(user).toMatchObject({
    isAdministrator: true,
    passwordHash: expect.stringMatching(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/),
  });
  expect(await app.issueSetupLink(nobody)).toBeNull();
  const { sessionId } = await signIn(` ${user.email.toUpperCase()} `);
  expect(await app.getActor({ db, sessionId })).toMatchObject({ id: user.id });
});

describe("the throttle", () => {
  test("lets five of many parallel guesses through, then refuses the right password too", async () => {
    const { email } = await addPerson(db, "analyst");
    const endings = await race(Array.from({ length: 12 }, (_, guess) => signIn(email, `guess ${guess}`)));
    expect(endings).toEqual([...Array(5).fill("invalid"), ...Array(7).fill("throttled")]);
    expect((await refusalOf(signIn(email))).message).toBe(
      "Too many wrong passwords. Try again in 15 minutes.",
    );

    await db.$executeRaw`UPDATE "SignInAttempt" SET "createdAt" = "createdAt" - interval '10 minutes'`;
    expect((await refusalOf(signIn(email))).message).toContain("in 5 minutes");
    await db.$executeRaw`UPDATE "SignInAttempt" SET "createdAt" = "createdAt" - interval '5 minutes'`;
    await expect(signIn(email)).resolves.toHaveProperty("sessionId");
  });

  test("answers alike for an address with no account, and does not record that address", async () => {
    const answers = async (email: string) => {
      const messages = [];
      for (let guess = 0; guess < 6; guess++)
        messages.push((await refusalOf(signIn(email, "wrong"))).message);
      return messages;
    };
    expect(await answers("unknown@example.org")).toEqual(
      await answers((await addPerson(db, "analyst")).email),
    );
    expect(JSON.stringify([await db.auditEvent.findMany(), await db.signInAttempt.findMany()])).not.toContain(
      "unknown@",
    );
  });

  test("stops one client from trying many accounts, and nobody else", async () => {
    const { email } = await addPerson(db, "analyst");
    for (let guess = 0; guess < 50; guess++)
      await refusalOf(signIn(`guess${guess}@example.org`, "wrong", "client one"));
    expect((await refusalOf(signIn(email, PASSWORD, "client one"))).kind).toBe("throttled");
    await expect(signIn(email, PASSWORD, "client two")).resolves.toHaveProperty("sessionId");
  });

  test("covers guesses at the current password", async () => {
    const person = await addPerson(db, "analyst");
    const guesses = Array.from({ length: 6 }, () =>
      app.changePassword(person, { currentPassword: "wrong", newPassword: PASSWORD }),
    );
    expect(await race(guesses)).toEqual([...Array(5).fill("invalid"), "throttled"]);
  });
});

describe("a session", () => {
  test("ends when its owner revokes it, and nobody else can", async () => {
    const [person, other] = [await addPerson(db, "analyst"), await addPerson(db, "viewer")];
    const { sessionId } = await signIn(person.email);
    expect((await app.listSessions(person)).map(({ isCurrent }) => isCurrent)).toEqual([false, true]);
    expect((await refusalOf(app.revokeSession(other, { sessionId }))).kind).toBe("notFound");
    await app.revokeSession(person, { sessionId });
    expect((await refusalOf(app.getHome({ db, sessionId }))).kind).toBe("signedOut");
    expect(await app.listSessions(person)).toHaveLength(1);
  });

  test("ends when it expires", async () => {
    const person = await addPerson(db, "analyst");
    await db.session.update({ where: { id: person.sessionId }, data: { expiresAt: new Date(0) } });
    expect(await app.getActor(person)).toBeNull();
  });

  test("ends when the password is changed in another", async () => {
    const person = await addPerson(db, "analyst");
    const { sessionId } = await signIn(person.email);
    await app.changePassword(person, { currentPassword: PASSWORD, newPassword: "caf\u00e9 by the harbour" });
    expect(await app.getActor({ db, sessionId })).toBeNull();
    expect(await app.getActor(person)).not.toBeNull();
    expect((await refusalOf(signIn(person.email))).kind).toBe("invalid");
    await expect(signIn(person.email, "cafe\u0301 by the harbour")).resolves.toHaveProperty("sessionId");
  });

  test("ends for good when the account is deactivated", async () => {
    const [admin, person] = [await addPerson(db, "admin", true), await addPerson(db, "analyst")];
    const { path } = await app.issuePasswordReset(admin, { userId: person.userId });
    await app.setAccountActive(admin, { userId: person.userId, active: false });
    expect((await refusalOf(signIn(person.email))).message).toContain("deactivated");
    await app.setAccountActive(admin, { userId: person.userId, active: true });
    expect(await app.getActor(person)).toBeNull();
    expect((await refusalOf(app.previewPasswordReset(nobody, { token: tokenOf(path) }))).kind).toBe(
      "notFound",
    );
    await expect(signIn(person.email)).resolves.toHaveProperty("sessionId");
    expect((await refusalOf(app.setAccountActive(admin, { userId: admin.userId, active: false }))).kind).toBe(
      "conflict",
    );
  });
});

test("a reset link works once, replaces an earlier one, ends sessions and lifts the throttle", async () => {
  const [admin, person] = [await addPerson(db, "admin", true), await addPerson(db, "analyst")];
  await race(Array.from({ length: 5 }, () => signIn(person.email, "wrong")));
  const issue = async () => tokenOf((await app.issuePasswordReset(admin, { userId: person.userId })).path);
  const reset = (token: string) => app.resetPassword(nobody, { token, password: "another long password" });
  const [earlier, token] = [await issue(), await issue()];

  expect(await race([reset(earlier)])).toEqual(["notFound"]);
  expect(await race([app.acceptInvitation(nobody, { token })])).toEqual(["notFound"]);
  expect(await race([reset(token), reset(token)])).toEqual(["done", "notFound"]);
  expect(await app.getActor(person)).toBeNull();
  await expect(signIn(person.email, "another long password")).resolves.toHaveProperty("sessionId");
  expect(await app.verifyAccountChain(admin)).toMatchObject({ intact: true });
});
