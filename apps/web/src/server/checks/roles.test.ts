import { createTestDatabase, snapshot } from "@priorwork/services/testing";
import { afterAll, expect, test } from "vitest";
import { MEMBERS, PEOPLE } from "./area";
import { DOORS, RULES } from "./doors";
import { IMPORT_READERS } from "./rules/bundles";
import { openStage, setStage } from "./stage";

// The embedded database has one session, so whatever needs two at once would hang there. It hangs here too.
const { db, close } = await createTestDatabase(1);
afterAll(close);

const elsewhere = await setStage(await openStage(db));
const scene = await setStage(await openStage(db, elsewhere.lead));
const restore = await snapshot(db);

// Next can render a page without its layouts, so each page must stand alone, and a layout admits nobody.
const guarded = DOORS.filter(({ kind, rule }) => kind !== "layout" && rule);

function expectedEnding({ kind, rule: [admitted, , ends = "OK"] }, name, input): string {
  if (admitted.includes(name)) return typeof ends === "string" ? ends : (ends[name] ?? "OK");
  if (name === "visitor") return "UNAUTHORIZED";
  if (input?.importId && !IMPORT_READERS.includes(name)) return "NOT_FOUND";
  return kind === "page" || (input?.projectId && !MEMBERS.includes(name)) ? "NOT_FOUND" : "FORBIDDEN";
}

test("every procedure, route and page has a rule, and every rule a use", () => {
  expect(DOORS.filter(({ rule }) => !rule).map(({ name }) => name)).toEqual([]);
  expect(Object.keys(RULES).filter((key) => !DOORS.some(({ name }) => name === key))).toEqual([]);
  expect(new Set(DOORS.map(({ kind }) => kind))).toEqual(new Set(["procedure", "route", "page", "layout"]));
});

test.each(guarded.map((door) => [door.name, door]))("%s admits whom it should", async (_, door) => {
  const [endings, expected] = [{}, {}];
  const [admitted, inputFor] = door.rule;
  // Those who are refused change nothing, so they can share what the rule has prepared.
  const refused = PEOPLE.filter((name) => !admitted.includes(name));
  const [first, ...others] = admitted;
  for (const names of [[...refused, first], ...others.map((name) => [name])]) {
    const prepared = inputFor(scene, scene.people[names.at(-1)]);
    const input = await prepared;
    for (const name of names) {
      endings[name] = (await door.knock(scene.people[name], input)).ending;
      expected[name] = expectedEnding(door, name, input);
    }
    if (prepared instanceof Promise || door.writes) await restore();
  }
  expect(endings).toEqual(expected);
});

const foreignIds = [
  ...Object.keys(scene)
    .filter((key) => key.endsWith("Id") && key !== "projectId")
    .map((key) => ({ key, own: scene[key], foreign: elsewhere[key] })),
  { key: "userId", own: scene.viewer.userId, foreign: elsewhere.viewer.userId },
];

test.each(guarded.map((door) => [door.name, door]))(
  "%s takes no id from another project",
  async (path, door) => {
    const [admitted, inputFor] = door.rule;
    // A page tells others that it is not for them before it looks for a cut.
    const caller = scene.people[door.kind === "page" && path.includes("[cutId]") ? "custodian" : admitted[0]];
    const prepared = inputFor(scene, caller);
    const input = await prepared;
    const text = input?.projectId ? JSON.stringify(input) : "";
    const accepted = [];
    for (const { key, own, foreign } of foreignIds.filter(({ own }) => text.includes(own))) {
      const { ending } = await door.knock(caller, JSON.parse(text.replaceAll(own, foreign)));
      // An id that names what the page showed is stale, rather than missing.
      const isStale = ending === "CONFLICT" && (path === "targets.reorder" || /jobId/i.test(key));
      // A draft that ticks an unknown source is refused at its fields.
      const isTick = ending === "BAD_REQUEST" && text.includes(`"source.${own}"`);
      if (ending !== "NOT_FOUND" && !isStale && !isTick) accepted.push(`${key}: ${ending}`);
    }
    if (prepared instanceof Promise || accepted.length > 0) await restore();
    expect(accepted).toEqual([]);
  },
);
