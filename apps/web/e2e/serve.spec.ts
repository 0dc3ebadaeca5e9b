import { once } from "node:events";
import { existsSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { createEmptyDatabaseWithRoles, createTestDatabase } from "@priorwork/db/testing";
import { administratorOf } from "./scene";
import { test as base, expect, type WorkspaceServer } from "./support";
import type { Person } from "./support/api";
import { inDatabaseOf, shortLivedServer } from "./support/servers";

const test = base.extend<{ another: (settings: Record<string, string>) => WorkspaceServer }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  another: async ({}, provide) => {
    const servers: WorkspaceServer[] = [];
    await provide((settings) => {
      const server = shortLivedServer(settings);
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.dispose();
  },
});

test.use({ embedded: true });

async function expectSignedIn({ cookie, email }: Person, { url }: WorkspaceServer) {
  const session = await fetch(`${url}/api/auth/session`, { headers: { cookie } });
  expect(await session.json()).toMatchObject({ user: { email } });
}

test("is healthy, on loopback, and says where its data are", async ({ server, request }) => {
  const health = await request.get("/api/health");
  expect(health.status()).toBe(200);
  expect(health.headers()["content-security-policy"]).toContain("frame-ancestors 'none'");
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(server.output).toContain(server.dataFolder);
});

test("localhost leads to the printed address, and other names are refused", async ({
  server,
  page,
  request,
}) => {
  await page.goto(server.setupLink.replace("127.0.0.1", "localhost"));
  await expect(page).toHaveURL(server.setupLink);
  expect((await request.get("/", { headers: { host: "other.example" } })).status()).toBe(421);
});

test("a second start on the same folder or port is refused", async ({ server, another, request }) => {
  await expect(another({ PRIORWORK_DATA: server.dataFolder }).start()).rejects.toThrow(
    /^Exit 1\n.*already in use by another Priorwork/s,
  );
  const { port } = new URL(server.url);
  await expect(another({ PORT: port }).start()).rejects.toThrow(
    new RegExp(`^Exit 1\n.*Port ${port} is already in use`, "s"),
  );
  await expect(await request.get("/api/health")).toBeOK();
});

test("an account and its session survive kill -9 and a clean stop", async ({ server }) => {
  const administrator = await administratorOf(server);
  await server.restart("SIGKILL");
  await expectSignedIn(administrator, server);
  expect(server.output).not.toContain("/setup/");

  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    expect(await server.stop(signal)).toBe(0);
    await server.start();
    await expectSignedIn(administrator, server);
  }
});

test("a database that does not answer is reported without its password", async ({ another }) => {
  const silent = createServer((socket) => socket.destroy());
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const { port } = silent.address() as AddressInfo;
  const server = another({ DATABASE_URL: `postgresql://user:hidden-word@127.0.0.1:${port}/records` });
  await expect(server.start()).rejects.toThrow(/^Exit 1\n.*Cannot connect to the database/s);
  expect(server.output).toContain(`127.0.0.1:${port}/records`);
  expect(server.output).not.toContain("hidden-word");
  silent.close();
});

const serverUrl = process.env.TEST_DATABASE_URL ?? "";

test("two servers started together on one Postgres share sessions and a key, and refuse another key", async ({
  another,
  request,
}) => {
  test.skip(!serverUrl, "TEST_DATABASE_URL names no Postgres server");
  const database = await createEmptyDatabaseWithRoles(serverUrl);
  const settings = {
    DATABASE_URL: database.url,
    DATABASE_OWNER_URL: database.ownerUrl,
    PRIORWORK_AUDIT_KEY: "a key that only this test's servers share",
    PRIORWORK_DATA: "",
    PRIORWORK_WORKER: "off",
  };
  const [first, second] = [another(settings), another(settings)];
  await Promise.all([first.start(), second.start()]);
  expect([first, second].filter(({ output }) => output.includes("Applied migration"))).toHaveLength(1);
  expect(first.output + second.output).not.toContain("can alter permanent records");
  expect(existsSync(".priorwork")).toBe(false);

  await expectSignedIn(await administratorOf(first), second);
  const secrets = await inDatabaseOf(first, (db) => db.secret.findMany());
  expect(secrets.map(({ name }) => name)).toEqual(["audit-fingerprint"]);

  // It has made a key of its own, and serves as the owner.
  await expect(another({ DATABASE_URL: database.ownerUrl }).start()).rejects.toThrow(
    /^Exit 2\n.*owns the database or its tables, so it can alter.*the same PRIORWORK_AUDIT_KEY/s,
  );

  await database.close();
  expect((await request.get(`${second.url}/api/health`)).status()).toBe(503);
});

test("a server stops when a later build migrates its database, and does not start again", async ({
  another,
}) => {
  test.skip(!serverUrl, "TEST_DATABASE_URL names no Postgres server");
  const { db, url, close } = await createTestDatabase();
  const server = another({ DATABASE_URL: url, PRIORWORK_WORKER: "off" });
  await server.start();
  await db.$executeRaw`INSERT INTO migrations (name, run_on) VALUES ('9999_later', now())`;
  await expect.poll(() => server.output, { timeout: 30_000 }).toContain("newer than this build");
  await expect(server.restart()).rejects.toThrow(/^Exit 1\n.*newer than this build.*9999_later/s);
  await close();
});

test("a write under way when the server is told to stop is answered and kept, and logged without its token", async ({
  another,
}) => {
  const server = another({});
  await server.start();
  const token = server.setupLink.split("/").at(-1) ?? "";
  await fetch(server.setupLink);
  const account = { name: "Administrator", email: "admin@example.org", password: "planted in the request" };
  const body = JSON.stringify({ json: { token, ...account } });
  const write = httpRequest(`${server.url}/api/trpc/setup.complete`, {
    method: "POST",
    headers: {
      origin: server.url,
      "content-type": "application/json",
      "content-length": body.length,
      expect: "100-continue",
    },
  });
  await once(write, "continue");
  const stopped = server.stop();
  await expect.poll(() => server.output).toContain("Stopping");
  const [{ statusCode, headers }] = await once(write.end(body), "response");
  expect([statusCode, await stopped]).toEqual([200, 0]);

  const log = server.output.split("\n").filter((line) => line.startsWith("{"));
  expect(log.map((line) => JSON.parse(line))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ route: "/setup/*", status: 200 }),
      expect.objectContaining({ route: "/api/trpc/setup.complete", request: headers["x-request-id"] }),
    ]),
  );
  for (const secret of [token, account.password]) expect(log.join()).not.toContain(secret);
  await server.start();
  expect(server.output).not.toContain("/setup/");
});
