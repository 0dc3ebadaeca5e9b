import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addPerson,
  addTrial,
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
const account = { name: "Newcomer", password: "the newcomer's password" };
const accept = ({ path }: { path: string }, caller = nobody) =>
  app.acceptInvitation(caller, { token: tokenOf(path), account });

test("a lead's link makes an account and a member, once", async () => {
  const { lead, projectId } = await addTrial(db);
  const email = "reviewer@example.org";
  const link = await app.inviteMember(lead, { projectId, email, role: "reviewer" });
  expect(await app.previewInvitation(nobody, { token: tokenOf(link.path) })).toMatchObject({
    email,
    role: "reviewer",
    projectName: "Synthetic trial",
    hasAccount: false,
  });
  expect(await race([accept(link), accept(link), accept(link)])).toEqual(["done", "notFound", "notFound"]);

  const newcomer = { db, ...(await app.signIn(nobody, { email, password: account.password })) };
  expect(await app.getActor(newcomer)).toMatchObject({ isAdministrator: false });
  expect((await app.getProject(newcomer, { projectId })).role).toBe("reviewer");
  expect((await app.listProjectEvents(lead, { projectId })).events[0].sentence).toBe(
    "Newcomer joined as reviewer.",
  );
  expect(await refusedFields(app.inviteMember(lead, { projectId, email, role: "lead" }))).toEqual(["email"]);
});

test("an existing account accepts only while signed in, and keeps its password", async () => {
  const { lead, projectId } = await addTrial(db);
  const person = await addPerson(db, "statistician");
  const link = await app.inviteMember(lead, { projectId, email: person.email, role: "analyst" });
  expect(await race([accept(link), accept(link, lead)])).toEqual(["forbidden", "forbidden"]);
  await accept(link, person);
  expect((await app.getProject(person, { projectId })).role).toBe("analyst");
  expect(await app.getActor(person)).toMatchObject({ name: "statistician" });
  await expect(app.signIn(nobody, { email: person.email, password: PASSWORD })).resolves.toBeDefined();
});

test("an administrator's link neither takes over nor promotes an account made since", async () => {
  const { lead, projectId } = await addTrial(db);
  const admin = await addPerson(db, "admin", true);
  const email = "second-admin@example.org";
  const link = await app.inviteAccount(admin, { email, isAdministrator: true });
  await accept(await app.inviteMember(lead, { projectId, email, role: "viewer" }));
  expect(await race([accept(link)])).toEqual(["notFound"]);
  expect((await app.listAccounts(admin)).invitations).toEqual([]);
  expect(await refusedFields(app.inviteAccount(admin, { email }))).toEqual(["email"]);

  await accept(await app.inviteAccount(admin, { email: "third-admin@example.org", isAdministrator: true }));
  const { accounts } = await app.listAccounts(admin);
  expect(
    accounts.filter(({ name }) => name === "Newcomer").filter((row) => row.isAdministrator),
  ).toMatchObject([{ email: "third-admin@example.org" }]);
});

test("a link dies when it expires, is revoked or replaced, or its author is no longer a lead", async () => {
  const { lead, analyst, projectId } = await addTrial(db);
  const invite = (name: string) =>
    app.inviteMember(lead, { projectId, email: `${name}@example.org`, role: "lead" });
  const [expired, revoked, replaced, orphaned] = [
    await invite("a"),
    await invite("b"),
    await invite("c"),
    await invite("c"),
  ];
  await db.invitation.update({ where: { id: expired.id }, data: { expiresAt: new Date(0) } });
  await app.revokeMemberInvitation(lead, { projectId, invitationId: revoked.id });
  expect(await race([expired, revoked, replaced].map((link) => accept(link)))).toEqual(
    Array(3).fill("notFound"),
  );
  expect((await app.listMembers(lead, { projectId })).invitations).toMatchObject([{ id: orphaned.id }]);
  expect((await app.listMembers(analyst, { projectId })).invitations).toEqual([]);

  await app.changeRole(lead, { projectId, userId: analyst.userId, role: "lead" });
  await app.leaveProject(lead, { projectId });
  expect(await race([accept(orphaned)])).toEqual(["notFound"]);
  expect((await app.listMembers(analyst, { projectId })).invitations).toEqual([]);
});

test("a project keeps a lead, even when two step down at once", async () => {
  const { lead, analyst, projectId } = await addTrial(db);
  expect((await refusalOf(app.leaveProject(lead, { projectId }))).kind).toBe("conflict");
  expect(
    (await refusalOf(app.changeRole(lead, { projectId, userId: lead.userId, role: "viewer" }))).kind,
  ).toBe("conflict");
  await app.changeRole(lead, { projectId, userId: analyst.userId, role: "lead" });
  expect(await race([lead, analyst].map((person) => app.leaveProject(person, { projectId })))).toEqual([
    "conflict",
    "done",
  ]);
});
