import { once } from "node:events";
import { createServer, get, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { admit, defaultOrigin } from "./gate";

const LOCAL = "http://127.0.0.1:3000";
const PROXIED = "https://priorwork.example.org";

/** Asks a loopback server that stands for `origin`, and whose app answers with the client's address. */
async function ask(origin: string, path: string, headers: Record<string, string>, method = "GET") {
  const server = createServer((request, response) => {
    if (admit(request, response, new URL(origin))) response.end(request.headers["x-forwarded-for"]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const response = await new Promise<IncomingMessage>((resolve) =>
    get({ host: "127.0.0.1", port, path, headers, method, agent: false }, resolve),
  );
  const body = await text(response);
  server.close();
  return {
    status: response.statusCode,
    location: response.headers.location,
    body,
    headers: response.headers,
  };
}

test.each([
  [LOCAL, "127.0.0.1:3000", "/", 200],
  [LOCAL, "127.0.0.1:8080", "/", 200],
  [LOCAL, "localhost:3000", "/api/health", 200],
  [LOCAL, "other.example:3000", "/", 421],
  [LOCAL, "other.example:3000", "/api/health", 421],
  [LOCAL, "127.0.0.1.other.example", "/", 421],
  [LOCAL, "not a host", "/", 421],
  [PROXIED, "priorwork.example.org", "/", 200],
  [PROXIED, "localhost:3000", "/", 200],
  [PROXIED, "other.example", "/", 421],
])("serving %s, Host %s on %s gets %i", async (origin, host, path, status) => {
  expect(await ask(origin, path, { host })).toMatchObject({ status });
});

test.each(["/projects?page=2", "//other.example/"])(
  "localhost%s leads to the printed address",
  async (path) => {
    expect(await ask(LOCAL, path, { host: "localhost:3000" })).toMatchObject({
      status: 307,
      location: LOCAL + path,
    });
  },
);

test("only a proxy may name the client, and only its own entry counts", async () => {
  const headers = { host: "127.0.0.1", "x-forwarded-for": "claimed, seen" };
  expect(await ask(LOCAL, "/", headers)).toMatchObject({ body: "127.0.0.1" });
  expect(await ask(PROXIED, "/", headers)).toMatchObject({ body: "seen" });
});

test.each([
  ["0.0.0.0", "http://127.0.0.1:3000"],
  ["::1", "http://[::1]:3000"],
  ["localhost", "http://localhost:3000"],
])("listening on %s is reached at %s", (host, origin) => {
  expect(defaultOrigin(host, 3000).origin).toBe(origin);
});

test("each response has a nonce of its own, and one behind https keeps the browser on https", async () => {
  const [plain, secure] = [(await ask(LOCAL, "/", {})).headers, (await ask(PROXIED, "/", {})).headers];
  for (const headers of [plain, secure]) {
    expect(headers["content-security-policy"]).toMatch(/; script-src 'self' 'nonce-[\w+/]{22}==';/);
  }
  expect(plain["content-security-policy"]).not.toBe(secure["content-security-policy"]);
  expect([plain, secure].map((headers) => headers["strict-transport-security"])).toEqual([
    undefined,
    "max-age=31536000",
  ]);
});

test("a write reaches only the routes", async () => {
  expect(await ask(LOCAL, "/account", {}, "POST")).toMatchObject({ status: 405 });
  expect(await ask(LOCAL, "/api/trpc/account.stay", {}, "POST")).toMatchObject({ status: 200 });
});
