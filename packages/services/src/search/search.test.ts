import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addPerson, addTrial, createTestDatabase } from "../testing";
import { MOST_SEARCHED } from "./reach";

const { db, close } = await createTestDatabase();
afterAll(close);

const { lead, viewer, projectId, at } = await addTrial(db);
const source = {
  name: "ALPHA 2019",
  citation: "Synthetic Journal 12(3), Zürich–Genève",
  registryNumber: "NCT01234567",
};
const { id: sourceId } = await app.saveSource(lead, { projectId, ...source });
await app.saveVersion(lead, { ...at, fields: {}, note: "After the agency's advice" });
await app.saveVersion(lead, { ...at, fields: { discount: "0.1" }, note: "Discount of 0.1" });
const thread = { ...at, subject: "field", subjectKey: "discount", body: "Is half too generous?" };
const { commentId } = await app.startThread(lead, thread);
await app.editComment(lead, { projectId, commentId, body: "Is half too much?" });

async function titles(person, find) {
  const { isPartial: _, ...kinds } = await app.search(person, { find });
  return Object.values(kinds).flatMap((hits) => hits.map(({ title }) => title));
}

test.each([
  ["synthetic trial", ["Synthetic trial", "ALPHA 2019"]],
  ["adverse", ["Adverse event by day 30"]],
  ["journal 12(3)", ["ALPHA 2019"]],
  ["nct0123", ["ALPHA 2019"]],
  ["agency", ["Version 1"]],
  ["version 1", ["Version 1", "Version 2"]],
  ["synthetic sensitiv", ["Sensitivity"]],
  ["zurich-geneve", ["ALPHA 2019"]],
  ["ZÜRICH", ["ALPHA 2019"]],
  ["agency’s", ["Version 1"]],
  ["too much", ["Discount"]],
  ["generous", []],
  ["%", []],
  ["' OR true --", []],
])("“%s” finds %o", async (find, found) => expect(await titles(viewer, find)).toEqual(found));

test("finds nothing in a project that one is not a member of, even if it is named as open", async () => {
  const outsider = await addPerson(db, "outsider", true);
  for (const find of ["", "e", "alpha", "half"]) {
    const found = await app.search(outsider, { find, openProjectId: projectId });
    expect(Object.values(found).flat()).toEqual([false]);
  }
});

test("looks inside a quiet project among many if it is open or named", async () => {
  const data = Array.from({ length: MOST_SEARCHED }, (_, index) => ({
    id: `busy-${index}`,
    name: `Busy ${index}`,
    description: "",
    registryNumber: "",
    masking: "openLabel",
  }));
  await db.project.createMany({ data });
  await db.membership.createMany({
    data: data.map(({ id }) => ({ projectId: id, userId: lead.userId, role: "lead" })),
  });
  expect(await app.search(lead, { find: "alpha" })).toMatchObject({ sources: [], isPartial: true });
  for (const input of [{ find: "alpha", openProjectId: projectId }, { find: "trial alpha" }])
    expect((await app.search(lead, input)).sources).toMatchObject([{ ...at, page: `evidence/${sourceId}` }]);
});
