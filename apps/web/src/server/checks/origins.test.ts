import { createTestDatabase } from "@priorwork/services/testing";
import { afterAll, expect, test } from "vitest";
import { DOORS } from "./doors";
import { ORIGIN } from "./next-server";
import { openScene } from "./scene";

const { db, close } = await createTestDatabase();
afterAll(close);
const { lead, projectId } = await openScene(db);

const FOREIGN = [
  { origin: "http://other.example.org" },
  { origin: `${ORIGIN}:8080` },
  { origin: "null" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
];
const REFUSAL = "came from another site";

const routes = DOORS.filter(({ kind }) => kind === "route");
const [trpcGet, trpcPost] = ["GET", "POST"].map((method) =>
  routes.find(({ name }) => name === `${method} /api/trpc/[procedure]`),
);

async function unrefused(door, input) {
  const answers = [];
  for (const headers of FOREIGN) {
    const answer = await door.knock(lead, {
      ...input,
      headers: { "content-type": "application/json", ...headers },
    });
    if (answer.ending !== "FORBIDDEN" || !JSON.stringify(answer.body).includes(REFUSAL))
      answers.push(headers);
  }
  return answers;
}

const mutations = DOORS.filter(({ kind, writes }) => kind === "procedure" && writes).map(({ name }) => name);

test.each(mutations)("%s cannot be called from another site, or by a link", async (procedure) => {
  expect(await unrefused(trpcPost, { procedure, body: "{}" })).toEqual([]);
  expect((await trpcGet.knock(lead, { procedure })).ending).toBe("405");
});

/** These change nothing, but for the return from the identity provider, which its state and nonce protect. */
const OPEN = ["GET /api/health", "GET /api/live", "GET /api/auth/[...nextauth]"];

test.each(routes.filter(({ name }) => !OPEN.includes(name)).map((door) => [door.name, door]))(
  "%s refuses another site",
  async (name, door) => {
    const call = name.startsWith("GET")
      ? { procedure: "account.me" }
      : { procedure: "account.stay", body: "{}" };
    const input = { projectId, ...call };
    expect(await unrefused(door, input)).toEqual([]);
  },
);

test("the same call from this site gets through", async () => {
  const headers = { "content-type": "application/json", "sec-fetch-site": "same-origin" };
  expect((await trpcPost.knock(lead, { procedure: "account.stay", body: "{}", headers })).ending).toBe("OK");
});
