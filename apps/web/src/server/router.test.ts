import { ROLES } from "@priorwork/domain/access";
import * as app from "@priorwork/services";
import {
  addPerson,
  addTrial,
  borrowing,
  createTestDatabase,
  PASSWORD,
  TARGET,
  visitor,
} from "@priorwork/services/testing";
import { afterAll, describe, expect, test } from "vitest";
import { appRouter } from "./router";

const { db, close } = await createTestDatabase();
afterAll(close);

const SEALED = { control: { events: 130_417, n: 770_723 }, treatment: { events: 90_631, n: 660_809 } };
const outcomes = (targetId: string) => ({ [targetId]: { control: { events: 1, n: 90 } } });

/** A blind trial with one of everything, and a custodian's run on a sealed cut. */
async function setScene() {
  const trial = await addTrial(db);
  const { lead, custodian, projectId, targetId, at } = trial;
  await app.saveVersion(lead, { ...at, fields: {} });
  const cut = await app.enterCut(custodian, { projectId, kind: "interim", outcomes: { [targetId]: SEALED } });
  await app.runVersion(custodian, { ...at, number: 1, cutId: cut.id });
  const invitation = await app.inviteMember(lead, {
    projectId,
    email: "invited@example.org",
    role: "viewer",
  });
  return { ...trial, cutId: cut.id, invitationId: invitation.id };
}
type Scene = Awaited<ReturnType<typeof setScene>>;

const shared = await setScene();
const elsewhere = await setScene();
const admin = await addPerson(db, "admin", true);

const PEOPLE = [...ROLES, "outsider", "admin", "visitor"];
const personIn = (scene: Scene, name: string) =>
  ({ ...scene, outsider: elsewhere.lead, admin, visitor: visitor(db) })[name];

const [MEMBERS, EDITORS, LEAD, ADMIN] = [[...ROLES], ["lead", "analyst"], ["lead"], ["admin"]];
const SIGNED_IN = PEOPLE.filter((name) => name !== "visitor");
const none = () => undefined;
const project = ({ projectId }: Scene) => ({ projectId });
const details = { name: "Another name", masking: "openLabel" };
const noSuchLink = { token: "no-such-token", name: "Name", email: "name@example.org", password: PASSWORD };

/** Who may call each procedure, with what, and how the call then ends if not in success. */
const RULES: Record<string, [string[], (scene: Scene, caller) => unknown, string?]> = {
  "setup.status": [PEOPLE, none],
  "setup.complete": [PEOPLE, () => noSuchLink, "CONFLICT"],
  "account.me": [PEOPLE, none],
  "account.sessions": [SIGNED_IN, none],
  "account.revokeSession": [SIGNED_IN, () => ({ sessionId: "no-such-session" }), "NOT_FOUND"],
  "account.changePassword": [SIGNED_IN, () => ({ currentPassword: PASSWORD, newPassword: PASSWORD })],
  "account.previewReset": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
  "account.resetPassword": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
  "admin.accounts": [ADMIN, none],
  "admin.invite": [ADMIN, () => ({ email: "new@example.org" })],
  "admin.revokeInvitation": [ADMIN, ({ invitationId }) => ({ invitationId }), "NOT_FOUND"],
  "admin.setActive": [ADMIN, ({ viewer }) => ({ userId: viewer.userId, active: true })],
  "admin.issuePasswordReset": [ADMIN, ({ viewer }) => ({ userId: viewer.userId })],
  "admin.audit": [ADMIN, () => ({})],
  "admin.verifyAudit": [ADMIN, none],
  "invitations.preview": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
  "invitations.accept": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
  "projects.home": [SIGNED_IN, none],
  "projects.create": [SIGNED_IN, () => details],
  "projects.get": [MEMBERS, project],
  "projects.overview": [MEMBERS, project],
  "projects.update": [LEAD, ({ projectId }) => ({ projectId, ...details })],
  "projects.setSelectionCriteria": [
    EDITORS,
    ({ projectId }) => ({ projectId, selectionCriteria: "Since 2015" }),
  ],
  "members.list": [MEMBERS, project],
  "members.invite": [LEAD, ({ projectId }) => ({ projectId, email: "new@example.org", role: "viewer" })],
  "members.revokeInvitation": [LEAD, ({ projectId, invitationId }) => ({ projectId, invitationId })],
  "members.changeRole": [
    LEAD,
    ({ projectId, viewer }) => ({ projectId, userId: viewer.userId, role: "lead" }),
  ],
  "members.remove": [LEAD, ({ projectId, viewer }) => ({ projectId, userId: viewer.userId })],
  "members.leave": [MEMBERS, project],
  "targets.list": [MEMBERS, project],
  "targets.create": [
    EDITORS,
    ({ projectId }, { userId }) => ({ projectId, ...TARGET, name: `For ${userId}` }),
  ],
  "targets.update": [EDITORS, ({ at }) => ({ ...at, ...TARGET, name: "Renamed" })],
  "targets.reorder": [EDITORS, ({ projectId, targetId }) => ({ projectId, targetIds: [targetId] })],
  "sources.list": [MEMBERS, ({ at }) => at],
  "sources.get": [MEMBERS, ({ at, sourceId }) => ({ ...at, sourceId })],
  "sources.save": [
    EDITORS,
    ({ projectId, sourceId, targetId }) => ({
      projectId,
      sourceId,
      name: "Study B",
      harmonization: borrowing(targetId),
    }),
  ],
  "cuts.list": [MEMBERS, project],
  "cuts.enter": [
    [...EDITORS, "custodian"],
    ({ projectId, targetId }) => ({
      projectId,
      kind: "interim",
      outcomes: outcomes(targetId),
      confirmUnblinding: true,
    }),
  ],
  "cuts.correct": [
    ["custodian"],
    ({ projectId, cutId, targetId }) => ({
      projectId,
      cutId,
      reason: "lateData",
      outcomes: outcomes(targetId),
    }),
  ],
  "cuts.release": [LEAD, ({ projectId, cutId }) => ({ projectId, cutId, confirmUnblinding: true })],
  "analysis.editor": [MEMBERS, ({ at }) => at],
  "analysis.saveDraft": [EDITORS, ({ at }) => ({ ...at, patch: { discount: "0.4" } })],
  "analysis.saveVersion": [EDITORS, ({ at }) => ({ ...at, fields: { discount: "0.4" } })],
  "analysis.version": [MEMBERS, ({ at }) => ({ ...at, number: 1 })],
  "analysis.runVersion": [["custodian"], ({ at, cutId }) => ({ ...at, number: 1, cutId })],
  "audit.list": [MEMBERS, project],
  "audit.verify": [MEMBERS, project],
};

const procedures = Object.entries(appRouter._def.procedures).map(([path, { _def }]) => ({
  path,
  type: _def.type,
}));

function call(path: string, caller: app.Caller, input: unknown): Promise<unknown> {
  const [group, name] = path.split(".");
  return appRouter.createCaller(caller)[group][name](input);
}
const ending = (attempt: Promise<unknown>) =>
  attempt.then(
    () => "OK",
    ({ code }) => code,
  );

function expectedEnding(path: string, name: string, input: unknown): string {
  const [allowed, , ends = "OK"] = RULES[path];
  if (path === "members.leave" && name === "lead") return "CONFLICT";
  if (allowed.includes(name)) return ends;
  if (name === "visitor") return "UNAUTHORIZED";
  return input?.projectId && !MEMBERS.includes(name) ? "NOT_FOUND" : "FORBIDDEN";
}

test("every procedure has a rule", () => {
  expect(procedures.map(({ path }) => path).toSorted()).toEqual(Object.keys(RULES).toSorted());
});

test.each(procedures)("$path admits whom it should", async ({ path, type }) => {
  const scene = type === "query" ? shared : await setScene();
  const [allowed, inputFor] = RULES[path];
  // Those who are refused go first, while the scene is as it was set.
  for (const name of PEOPLE.toSorted((a, b) => Number(allowed.includes(a)) - Number(allowed.includes(b)))) {
    const caller = personIn(scene, name);
    const input = inputFor(scene, caller);
    expect([name, await ending(call(path, caller, input))]).toEqual([
      name,
      expectedEnding(path, name, input),
    ]);
  }
});

test("no id from another project works under one's own", async () => {
  const own = await setScene();
  const foreignIds = [
    { targetId: shared.targetId, at: { ...own.at, targetId: shared.targetId } },
    { sourceId: shared.sourceId },
    { cutId: shared.cutId },
    { invitationId: shared.invitationId },
    { viewer: shared.viewer },
  ];
  for (const foreign of foreignIds) {
    const attempts = Object.entries(RULES).flatMap(([path, [[name], inputFor]]) => {
      const caller = personIn(own, name);
      const input = inputFor({ ...own, ...foreign }, caller);
      const usesIt = input?.projectId && JSON.stringify(input) !== JSON.stringify(inputFor(own, caller));
      return usesIt ? [{ path, caller, input }] : [];
    });
    expect(attempts).not.toEqual([]);
    for (const { path, caller, input } of attempts) {
      const expected = path === "targets.reorder" ? "CONFLICT" : "NOT_FOUND";
      expect([path, await ending(call(path, caller, input))]).toEqual([path, expected]);
    }
  }
});

describe("sealed outcomes", async () => {
  const [{ result }] = (await app.getVersion(shared.custodian, { ...shared.at, number: 1 })).runs;
  const planted = [...Object.values(SEALED).flatMap(Object.values), result.control.mean, result.effect.mean];

  /** The planted figures that turn up in any answer or error that this person can get. */
  async function figuresSeenBy(scene: Scene, name: string, paths: string[]) {
    const caller = personIn(scene, name);
    const seen: unknown[] = [];
    for (const path of paths) {
      const input = RULES[path][1](scene, caller);
      seen.push(await call(path, caller, input).catch(({ message, cause }) => [message, cause]));
    }
    // Complete numbers only, since a few digits turn up by chance in a hash or a curve.
    const numbers = JSON.stringify(seen).match(/(?<![\w.])-?\d[\d.e+-]*(?![\w])/g) ?? [];
    return planted.filter((figure) => numbers.includes(String(figure)));
  }

  const queries = procedures.filter(({ type }) => type === "query").map(({ path }) => path);
  const unblinding = ["cuts.release", "cuts.enter"];
  const writes = procedures
    .map(({ path }) => path)
    .filter((path) => ![...queries, ...unblinding, "members.leave"].includes(path));

  test("reach the custodian", async () => {
    expect(await figuresSeenBy(shared, "custodian", queries)).toEqual(planted);
  });

  test.each(["lead", "analyst", "reviewer", "viewer", "admin"])("do not reach the %s", async (name) => {
    expect(await figuresSeenBy(await setScene(), name, [...queries, ...writes, ...queries])).toEqual([]);
  });

  test("show the team only that a look took place, until they are released", async () => {
    const scene = await setScene();
    expect(await app.getVersion(scene.viewer, { ...scene.at, number: 1 })).toMatchObject({
      runs: [{ cut: null }],
      sealedLooks: [{ cutName: "Interim 1", author: "custodian" }],
    });
    await app.releaseCut(scene.lead, {
      projectId: scene.projectId,
      cutId: scene.cutId,
      confirmUnblinding: true,
    });
    expect(await figuresSeenBy(scene, "viewer", queries)).toEqual(planted);
  });
});
