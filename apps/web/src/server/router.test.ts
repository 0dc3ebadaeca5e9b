import { ROLES } from "@priorwork/domain/access";
import * as app from "@priorwork/services";
import {
  addPerson,
  addTrial,
  borrowing,
  createTestDatabase,
  DIED,
  MATCHING,
  PASSWORD,
  records,
  TARGET,
  type Trial,
  upload,
  visitor,
  workOn,
} from "@priorwork/services/testing";
import { afterAll, describe, expect, test } from "vitest";
import { appRouter } from "./router";

const { db, close } = await createTestDatabase();
afterAll(close);

const SEALED = { control: { events: 130_417, n: 770_723 }, treatment: { events: 90_631, n: 660_809 } };
const outcomes = (targetId: string) => ({ [targetId]: { control: { events: 1, n: 90 } } });

const SEALED_WORDS = ["PlantedFileName", "PLANTEDCOLUMN", "PlantedCell", "PLANTEDID", "PlantedReason"];
const SEALED_FILE = records("PLANTEDID", "DIED,PLANTEDCOLUMN", [
  [3, "Y,a"],
  [5, "N,b"],
  [1, "PlantedCell,c"],
]);
const SUMMARIES = "Study\tEvents\tN\nStudy C\t3\t30";

/** A source's file with finished steps, and a sealed cut's with paused ones. */
async function addFiles({ analyst, custodian, projectId, sourceId, at }: Trial, cutId: string) {
  const { fileId } = await upload(
    analyst,
    { projectId, sourceId },
    records("OLD", "DIED", [
      [2, "Y"],
      [8, "N"],
    ]),
  );
  const sheet = { fileId, participant: "ID", steps: [DIED] };
  const { jobId } = await workOn(analyst, { ...at, sourceId }, sheet);
  const sealed = await upload(custodian, { projectId, cutId, name: "PlantedFileName.csv" }, SEALED_FILE);
  const sealedSheet = { ...sheet, fileId: sealed.fileId, steps: [{ ...DIED, reason: "PlantedReason" }] };
  const evaluation = await workOn(custodian, { ...at, cutId }, sealedSheet);
  return {
    fileId,
    jobId,
    sealedFileId: sealed.fileId,
    sealedJobId: evaluation.jobId,
    sealedHash: evaluation.files[0].hash,
  };
}

/** A blind trial with one of everything, and a custodian's run on a sealed cut. */
async function setScene() {
  const trial = await addTrial(db);
  const { lead, custodian, projectId, targetId, at } = trial;
  const { runId } = await app.saveVersion(lead, { ...at, fields: { "scenario.weaker.position": "1" } });
  const cut = await app.enterCut(custodian, { projectId, kind: "interim", outcomes: { [targetId]: SEALED } });
  await app.runVersion(custodian, { ...at, number: 1, cutId: cut.id });
  const invitation = await app.inviteMember(lead, {
    projectId,
    email: "invited@example.org",
    role: "viewer",
  });
  return { ...trial, ...(await addFiles(trial, cut.id)), cutId: cut.id, runId, invitationId: invitation.id };
}
type Scene = Awaited<ReturnType<typeof setScene>>;

const shared = await setScene();
const elsewhere = await setScene();
const admin = await addPerson(db, "admin", true);

const PEOPLE = [...ROLES, "outsider", "admin", "visitor"];
const personIn = (scene: Scene, name: string) =>
  ({ ...scene, outsider: elsewhere.lead, admin, visitor: visitor(db) })[name];

const [MEMBERS, EDITORS, LEAD, ADMIN] = [[...ROLES], ["lead", "analyst"], ["lead"], ["admin"]];
const WITH_RECORDS = MEMBERS.filter((name) => name !== "viewer");
const SIGNED_IN = PEOPLE.filter((name) => name !== "visitor");
const none = () => undefined;
const project = ({ projectId }: Scene) => ({ projectId });
const file = ({ projectId, fileId }: Scene) => ({ projectId, fileId });
const run = ({ projectId, runId }: Scene) => ({ projectId, runId });
const source = ({ at, sourceId }: Scene) => ({ ...at, sourceId });
const details = { name: "Another name", masking: "openLabel" };
const noSuchLink = { token: "no-such-token", name: "Name", email: "name@example.org", password: PASSWORD };

/** Who may call each procedure, with what, and how the call then ends if not in success. */
const RULES: Record<string, [string[], (scene: Scene, caller) => unknown, string?]> = {
  "setup.status": [PEOPLE, none],
  "setup.preview": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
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
  "projects.setBaseline": [EDITORS, ({ projectId }) => ({ projectId, baseline: [] })],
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
  "targets.update": [EDITORS, ({ at }) => ({ ...at, ...TARGET, baseRevision: 1, name: "Renamed" })],
  "targets.reorder": [EDITORS, ({ projectId, targetId }) => ({ projectId, targetIds: [targetId] })],
  "sources.list": [MEMBERS, ({ at }) => at],
  "sources.get": [MEMBERS, source],
  "sources.save": [
    EDITORS,
    ({ projectId, sourceId, targetId }) => ({
      projectId,
      sourceId,
      name: "Study A",
      harmonization: { ...borrowing(targetId), baseRevision: 1, reason: "Still the same design" },
    }),
  ],
  "sources.balance": [MEMBERS, ({ at }) => at],
  "sources.previewImport": [EDITORS, ({ at }) => ({ ...at, text: SUMMARIES })],
  "sources.import": [
    EDITORS,
    ({ at }, { userId }) => ({ ...at, text: SUMMARIES.replace("Study C", `Study ${userId}`) }),
  ],
  "files.list": [MEMBERS, ({ projectId, sourceId }) => ({ projectId, sourceId })],
  "files.get": [WITH_RECORDS, file],
  "files.read": [EDITORS, (scene) => ({ ...file(scene), choices: { delimiter: "comma" } })],
  "files.purge": [LEAD, (scene) => ({ ...file(scene), reason: "The agreement ended" })],
  "worksheets.get": [WITH_RECORDS, source],
  "worksheets.save": [
    EDITORS,
    (scene) => ({ ...source(scene), baseRevision: 1, sheet: { fileId: scene.fileId } }),
  ],
  "worksheets.rows": [
    WITH_RECORDS,
    (scene) => ({ ...source(scene), jobId: scene.jobId, problem: 0, cause: 0 }),
  ],
  "worksheets.codes": [WITH_RECORDS, (scene) => ({ ...source(scene), fileId: scene.fileId, column: "ID" })],
  "worksheets.decide": [EDITORS, (scene) => ({ ...source(scene), jobId: scene.jobId, findings: MATCHING })],
  "worksheets.recordCut": [
    ["custodian"],
    ({ at, cutId, sealedJobId }) => ({ ...at, cutId, jobId: sealedJobId }),
    "BAD_REQUEST",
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
      baseRevision: 1,
      reason: "lateData",
      outcomes: outcomes(targetId),
    }),
  ],
  "cuts.release": [LEAD, ({ projectId, cutId }) => ({ projectId, cutId, confirmUnblinding: true })],
  "analysis.editor": [MEMBERS, ({ at }) => at],
  "analysis.saveDraft": [EDITORS, ({ at }) => ({ ...at, patch: { discount: "0.4" } })],
  "analysis.acknowledge": [EDITORS, ({ at }) => ({ ...at, contextHash: "stale" }), "CONFLICT"],
  "analysis.saveVersion": [EDITORS, ({ at }) => ({ ...at, fields: { discount: "0.4" } })],
  "analysis.version": [MEMBERS, ({ at }) => ({ ...at, number: 1 })],
  "analysis.runVersion": [["custodian"], ({ at, cutId }) => ({ ...at, number: 1, cutId })],
  "compare.get": [MEMBERS, ({ at }) => at],
  "runs.status": [MEMBERS, run],
  "runs.cancel": [[...EDITORS, "custodian"], run],
  "runs.restart": [[...EDITORS, "custodian"], run],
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
    { fileId: shared.fileId },
    { runId: shared.runId },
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
  const [{ result, summary, tippingCurves }] = (
    await app.getVersion(shared.custodian, { ...shared.at, number: 1 })
  ).runs;
  const planted = [
    ...Object.values(SEALED).flatMap(Object.values),
    result.control.mean,
    result.effect.mean,
    summary.outcomes[2].figures.effect.mean,
    tippingCurves.at(-1).to,
  ];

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

  /** What of the sealed file turns up when this person also aims every call at its cut, its file and its job. */
  async function wordsSeenBy(scene: Scene, name: string, paths: string[]) {
    const caller = personIn(scene, name);
    const seen: unknown[] = [];
    for (const path of paths) {
      const input = RULES[path][1](scene, caller);
      const aimed = { ...input, fileId: scene.sealedFileId, jobId: scene.sealedJobId };
      const attempts = [
        input,
        aimed,
        { ...aimed, sourceId: undefined, cutId: scene.cutId },
        { ...aimed, sheet: aimed },
      ];
      for (const attempt of path.startsWith("files") || path.startsWith("worksheets") ? attempts : [input]) {
        seen.push(await call(path, caller, attempt).catch(({ message, cause }) => [message, cause]));
      }
    }
    return [...SEALED_WORDS, scene.sealedHash, scene.sealedJobId].filter((word) =>
      JSON.stringify(seen).includes(word),
    );
  }

  test("in a file, its name, preview, steps, problems and jobs reach the custodian", async () => {
    expect(await wordsSeenBy(shared, "custodian", queries)).toHaveLength(SEALED_WORDS.length + 2);
  });

  test.each(["lead", "analyst", "reviewer", "viewer", "admin"])(
    "in a file do not reach the %s",
    async (name) => {
      const scene = await setScene();
      await app.downloadFile(scene.custodian, { projectId: scene.projectId, fileId: scene.sealedFileId });
      expect(await wordsSeenBy(scene, name, [...queries, ...writes, ...queries])).toEqual([]);
      expect(await db.filePurge.count({ where: { fileId: scene.sealedFileId } })).toBe(0);
    },
  );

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
