import { detailsOf } from "@priorwork/domain/audit";
import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addTrial, createTestDatabase, refusedFields, TARGET } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

// Events 1 to 4 made the project, its target and its source.
const { lead, analyst, reviewer, custodian, viewer, projectId, targetId, sourceId, at } = await addTrial(db);
const { id: second } = await app.createTarget(lead, { projectId, ...TARGET, name: "Death" });
await app.saveDraft(analyst, { ...at, patch: { discount: "0.5", "scenario.a.name": "Cautious" } });
await app.saveDraft(lead, {
  ...at,
  patch: { discount: null, [`scenario.a.discount.${sourceId}`]: "0.1", protocolVersion: '50% "final"' },
});
await app.changeRole(lead, { projectId, userId: reviewer.userId, role: "viewer" });
await app.recordProjectExport(viewer, { ...at, title: "Posterior", format: "png" });
await app.recordProjectExport(custodian, { projectId, title: "17 of 60 died", format: "csv" });

const list = async (filter = {}) => (await app.listProjectEvents(viewer, { projectId, ...filter })).events;
const all = (await list()).toReversed();
const dayOf = ({ createdAt }, shift = 0) =>
  new Date(Date.parse(createdAt) + shift * 86_400_000).toISOString().slice(0, 10);

test.each([
  ["person", { person: lead.userId }, [1, 5, 7, 8]],
  ["kind", { kind: "drafts" }, [6, 7]],
  ["views and downloads", { kind: "looks" }, [9, 10]],
  ["target", { target: targetId }, [2, 4, 6, 7, 9]],
  ["another target", { target: second }, [5]],
  ["words of the sentence, in any order and case", { text: "ROLE changed" }, [8]],
  ["a reason", { text: "same design" }, [4]],
  ["a changed value with quotation marks", { text: '"final"' }, [7]],
  ["a per cent sign, which is no wildcard", { text: "%" }, [7]],
  ["the name of a stored key, which nobody sees", { text: "targetId" }, []],
  ["days that include both ends", { from: dayOf(all[0]), to: dayOf(all[9]), kind: "looks" }, [9, 10]],
  ["a later day", { from: dayOf(all[9], 1) }, []],
  ["an earlier day", { to: dayOf(all[0], -1) }, []],
  ["several things, from a cursor", { person: lead.userId, target: targetId, cursor: 8 }, [7]],
])("the trail is filtered by %s", async (_name, filter, expected) => {
  expect((await list(filter)).map(({ sequence }) => sequence).toReversed()).toEqual(expected);
});

test("a faulty filter is refused at its field", async () => {
  expect(await refusedFields(list({ from: "2026-02-30", kind: "gossip" }))).toEqual(["kind", "from"]);
});

test("an event says why, and from what to what, by names and not ids", () => {
  expect(detailsOf(all[3].content).why).toBe("The same design");
  expect(detailsOf(all[6].content).changes).toEqual([
    { name: "Discount", from: "0.5", to: null },
    { name: "Discount (Study A, in scenario “Cautious”)", from: null, to: "0.1" },
    { name: "Protocol version", from: null, to: '50% "final"' },
  ]);
  expect(detailsOf(all[7].content).changes).toEqual([{ name: "Role", from: "reviewer", to: "viewer" }]);
  expect(detailsOf("damaged")).toEqual({ why: "", changes: [] });
});

test("a download is recorded, and a custodian's without its title", () => {
  expect(all.slice(8).map(({ sentence }) => sentence)).toEqual([
    "viewer downloaded “Posterior” as PNG.",
    "custodian downloaded a chart or table as CSV.",
  ]);
  expect(JSON.stringify(all)).not.toContain("17 of 60");
});

test("the people to filter by are those who acted in this project", async () => {
  await addTrial(db);
  expect((await app.listProjectActors(viewer, { projectId })).map(({ id }) => id)).toEqual(
    [analyst, custodian, lead, viewer].map(({ userId }) => userId),
  );
});
