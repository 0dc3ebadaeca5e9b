import * as app from "@priorwork/services";
import {
  createTestDatabase,
  snapshot,
  PASSWORD,
  refusalOf,
  tokenOf,
  visitor,
} from "@priorwork/services/testing";
import { afterAll, expect, test } from "vitest";
import { DOORS } from "./doors";
import { openStage, setStage } from "./stage";

const { db, close } = await createTestDatabase();
afterAll(close);

const scene = await setStage(await openStage(db));
const { lead, analyst, projectId, at } = scene;
const restore = await snapshot(db);

const archive = () => app.archiveProject(lead, { projectId, reason: "The trial is over" });

/** Beside archiving and leaving, these only read, or note what was read. Any other mutation in a project, a new one too, must be refused. */
const ALLOWED = [
  "archive.archive",
  "archive.restore",
  "audit.recordExport",
  "audit.sign",
  "bundles.prepare",
  "cohorts.design",
  "cohorts.fit",
  "cohorts.rows",
  "cohorts.weights",
  "cuts.logTries",
  "documents.prepare",
  "documents.prepareCopy",
  "members.leave",
  "review.markSeen",
  "worksheets.codes",
  "worksheets.rows",
];

test("an archived project refuses every change", async () => {
  const [refused, admitted] = [[], []];
  for (const { name, writes, rule, knock } of DOORS) {
    if (!writes || name.startsWith("GET ") || ALLOWED.includes(name)) continue;
    const caller = scene.people[rule[0][0]];
    const input = await rule[1](scene, caller);
    if (input?.projectId) {
      await archive();
      const answer = JSON.stringify(await knock(caller, input));
      (answer.includes("is archived") ? refused : admitted).push(name);
    }
    await restore();
  }
  expect(admitted).toEqual([]);
  expect(refused).toEqual(
    expect.arrayContaining(["analysis.saveDraft", "POST /api/projects/[projectId]/files"]),
  );
});

test("it can be read and exported, takes no new member, and can be restored", async () => {
  const { path } = await app.inviteMember(lead, { projectId, email: "late@example.org", role: "viewer" });
  await archive();
  const joining = { token: tokenOf(path), name: "Late", password: PASSWORD };
  expect((await refusalOf(app.acceptInvitation(visitor(db), joining))).kind).toBe("notFound");
  await app.recordProjectExport(analyst, { projectId, title: "Forest plot", format: "svg" });
  expect((await app.getEditor(analyst, at)).permissions).toMatchObject({ edit: false, downloadFiles: true });
  expect((await app.getProject(lead, { projectId })).permissions).toMatchObject({
    edit: false,
    archive: true,
  });

  await app.restoreProject(lead, { projectId, reason: "A question came" });
  await app.saveDraft(analyst, { ...at, patch: { discount: "0.35" } });
  const { events } = await app.listProjectEvents(lead, { projectId, text: "archive" });
  expect(events.map(({ type }) => type)).toEqual(["project.restored", "project.archived"]);
});
