import { createTestDatabase } from "@priorwork/services/testing";
import { afterAll, expect, test } from "vitest";
import { MEMBERS, PEOPLE } from "./area";
import { call, procedures, RULES, setStage, snapshot } from "./stage";

const { db, close } = await createTestDatabase();
afterAll(close);

const elsewhere = await setStage(db);
const scene = await setStage(db, elsewhere.lead);
const restore = await snapshot(db);

const ending = (attempt: Promise<unknown>) =>
  attempt.then(
    () => "OK",
    ({ code }) => code,
  );

function expectedEnding([admitted, , ends = "OK"], name, input): string {
  if (admitted.includes(name)) return typeof ends === "string" ? ends : (ends[name] ?? "OK");
  if (name === "visitor") return "UNAUTHORIZED";
  return input?.projectId && !MEMBERS.includes(name) ? "NOT_FOUND" : "FORBIDDEN";
}

test("every procedure has a rule", () => {
  expect(procedures.map(({ path }) => path).toSorted()).toEqual(Object.keys(RULES).toSorted());
});

test.each(procedures)("$path admits whom it should", async ({ path, type }) => {
  const [endings, expected] = [{}, {}];
  for (const name of PEOPLE) {
    const prepared = RULES[path][1](scene, scene.people[name]);
    const input = await prepared;
    endings[name] = await ending(call(path, scene.people[name], input));
    expected[name] = expectedEnding(RULES[path], name, input);
    if (prepared instanceof Promise || (type === "mutation" && endings[name] === "OK")) await restore();
  }
  expect(endings).toEqual(expected);
});

const foreignIds = [
  ...Object.keys(scene)
    .filter((key) => key.endsWith("Id") && key !== "projectId")
    .map((key) => ({ key, own: scene[key], foreign: elsewhere[key] })),
  { key: "userId", own: scene.viewer.userId, foreign: elsewhere.viewer.userId },
];

test.each(Object.keys(RULES))("%s takes no id from another project under one's own", async (path) => {
  const [[name], inputFor] = RULES[path];
  const caller = scene.people[name];
  const input = await inputFor(scene, caller);
  const text = input?.projectId ? JSON.stringify(input) : "";
  for (const { key, own, foreign } of foreignIds.filter(({ own }) => text.includes(own))) {
    // An id that names what the page showed is stale, rather than missing.
    const refusals =
      path === "targets.reorder" || /jobId/i.test(key) ? ["NOT_FOUND", "CONFLICT"] : ["NOT_FOUND"];
    expect(refusals, key).toContain(
      await ending(call(path, caller, JSON.parse(text.replaceAll(own, foreign)))),
    );
  }
  if (text) await restore();
});
