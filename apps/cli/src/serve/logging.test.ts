import { once } from "node:events";
import { createServer } from "node:http";
import { log } from "@priorwork/services/log";
import { readLog } from "@priorwork/services/log/testing";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { logLibraries, logRequests, routeOf } from "./logging";

const TOKEN = "Zk3-planted_0123456789abcdefghijklmnopqrstu";
const { lines, stop } = readLog();
beforeEach(() => void lines.splice(0));
afterAll(stop);

test.each([
  ["/", "/"],
  [`/invite/${TOKEN}`, "/invite/*"],
  [`/reset-password/${"a".repeat(43)}`, "/reset-password/*"],
  [`/sign-in?next=/invite/${TOKEN}`, "/sign-in"],
  [`/projects/${crypto.randomUUID()}/audit?words=death`, "/projects/*/audit"],
  ['/api/trpc/cuts.listCuts?input={"events":13}', "/api/trpc/cuts.listCuts"],
  [`/api/trpc/${TOKEN}`, "/api/trpc/*"],
  ["/_next/static/chunks/page.js", "/_next/*"],
])("%s is logged as %s", (url, route) => {
  expect(routeOf(url)).toBe(route);
});

test("a request's lines and its response share an id, and nothing that it carried is logged", async () => {
  const server = createServer(
    logRequests((_request, response) =>
      setImmediate(() => {
        log.info("Under way");
        response.writeHead(201).end(TOKEN);
      }),
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { headers } = await fetch(`http://127.0.0.1:${server.address().port}/setup/${TOKEN}?a=${TOKEN}`, {
    method: "POST",
    headers: { cookie: TOKEN, referer: `http://127.0.0.1/${TOKEN}` },
    body: TOKEN,
  });
  await vi.waitFor(() => expect(lines).toHaveLength(2));
  server.close();
  const request = headers.get("x-request-id");
  expect(lines).toMatchObject([
    { request, msg: "Under way" },
    { request, method: "POST", route: "/setup/*", status: 201, ms: expect.any(Number) },
  ]);
  expect(JSON.stringify(lines)).not.toContain(TOKEN);
});

test("what a library prints loses its addresses, values and messages", () => {
  const { warn, error } = console;
  logLibraries();
  console.error(`Failed to handle request for /invite/${TOKEN}`, new TypeError(TOKEN), { token: TOKEN });
  Object.assign(console, { warn, error });
  expect(lines).toMatchObject([
    { msg: "From a library: Failed to handle request for", fault: { name: "TypeError" } },
  ]);
  expect(JSON.stringify(lines)).not.toContain(TOKEN);
});
