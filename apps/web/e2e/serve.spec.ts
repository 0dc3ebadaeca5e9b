import { once } from "node:events";
import { readdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { createEmptyDatabase } from "@priorwork/db/testing";
import { administratorOf } from "./scene";
import { test as base, expect, WorkspaceServer } from "./support";
import type { Person } from "./support/api";

const test = base.extend<{ another: (settings: Record<string, string>) => WorkspaceServer }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  another: async ({}, provide) => {
    const servers: WorkspaceServer[] = [];
    await provide((settings) => {
      const server = new WorkspaceServer(settings);
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.dispose();
  },
});

test.use({ template: null });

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

test("two servers started together on one Postgres share sessions, and keep only their signing key", async ({
  another,
  request,
}) => {
  const serverUrl = process.env.TEST_DATABASE_URL ?? "";
  test.skip(!serverUrl, "TEST_DATABASE_URL names no Postgres server");
  const database = await createEmptyDatabase(serverUrl);
  const first = another({ DATABASE_URL: database.url });
  const second = another({ DATABASE_URL: database.url });
  await Promise.all([first.start(), second.start()]);
  expect([first, second].filter(({ output }) => output.includes("Applied migration"))).toHaveLength(1);

  // Only the newest setup link works.
  await first.restart();
  const administrator = await administratorOf(first);
  await expectSignedIn(administrator, second);
  expect(readdirSync(first.dataFolder)).toEqual(["audit"]);

  await database.close();
  expect((await request.get(`${second.url}/api/health`)).status()).toBe(503);
});
