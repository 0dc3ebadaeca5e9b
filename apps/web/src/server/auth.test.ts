import { createRequire } from "node:module";
import { readLog } from "@priorwork/services/log/testing";
import { addPerson, createTestDatabase, PASSWORD } from "@priorwork/services/testing";
import { NextRequest } from "next/server";
import { afterAll, expect, test, vi } from "vitest";
import { handleAuth } from "./auth";
import { callerFor } from "./caller";
import { handleTrpc } from "./handle-trpc";

const { db, url, close } = await createTestDatabase();
const ORIGIN = "https://priorwork.example.org";
vi.stubEnv("DATABASE_URL", url)
  .stubEnv("NEXTAUTH_URL", ORIGIN)
  .stubEnv("NEXTAUTH_SECRET", "a secret for this test");
vi.stubEnv("PRIORWORK_RATE_LIMIT", "100").stubEnv("PRIORWORK_IDLE_MINUTES", "5");
afterAll(async () => {
  await callerFor().db.$disconnect();
  await close();
});

/** As the proxy passes it on, over plain HTTP. */
function ask(path: string, init = {}) {
  const request = new NextRequest(`http://127.0.0.1:3000/api/auth/${path}`, init);
  const inHand = { headers: async () => request.headers, cookies: async () => request.cookies };
  Object.assign(createRequire(import.meta.url)("next/headers"), inHand);
  return handleAuth(request, { params: Promise.resolve({ nextauth: path.split("/") }) });
}

const cookieOf = (lines: string[]) => lines.map((line) => line.split(";")[0]).join("; ");

function post(path: string, fields, cookie = "") {
  const body = String(new URLSearchParams(fields));
  const headers = {
    origin: ORIGIN,
    cookie,
    "content-type": "application/x-www-form-urlencoded",
    "content-length": String(body.length),
  };
  return ask(path, { method: "POST", body, headers });
}

async function signIn(email: string) {
  const form = await ask("csrf");
  const fields = { ...(await form.json()), email, password: PASSWORD, json: "true" };
  const answer = await post("callback/credentials", fields, cookieOf(form.headers.getSetCookie()));
  return [...form.headers.getSetCookie(), ...answer.headers.getSetCookie()];
}

test("behind an https proxy every cookie is secure, and the session has the idle time that is set", async () => {
  const { email, userId } = await addPerson(db, "analyst");
  const cookies = await signIn(email);
  expect(cookies.join()).toContain("__Secure-next-auth.session-token=");
  for (const cookie of cookies)
    expect(cookie).toMatch(/^__(Host|Secure)-.*; HttpOnly; Secure; SameSite=Lax$/);
  expect(await db.session.count({ where: { userId, idleMinutes: 5 } })).toBe(1);
});

test("a session counts only in its cookie, and only until it is revoked", async () => {
  const { email, userId } = await addPerson(db, "analyst");
  const cookie = cookieOf(await signIn(email));
  const knows = async (headers) =>
    (await (await handleTrpc(new Request(`${ORIGIN}/api/trpc/account.me`, { headers }))).text()).includes(
      email,
    );
  const authorization = `Bearer ${/session-token=([^;]+)/.exec(cookie)[1]}`;
  expect([await knows({ cookie }), await knows({ authorization })]).toEqual([true, false]);
  await db.session.updateMany({ where: { userId }, data: { revokedAt: new Date() } });
  expect(await knows({ cookie })).toBe(false);
});

test("a visitor cannot write in the log", async () => {
  const { lines, stop } = readLog();
  const { status } = await post("_log", { level: "error", code: "PLANTED" }).finally(stop);
  expect([lines, status]).toEqual([[], 404]);
});

test("too many requests get a message, for one address or account and no other", async () => {
  const cookie = cookieOf(await signIn((await addPerson(db, "analyst")).email));
  vi.setSystemTime(Date.now());
  const call = (headers) => handleTrpc(new Request(`${ORIGIN}/api/trpc/setup.status`, { headers }));
  const address = { "x-forwarded-for": "192.0.2.1" };
  for (const headers of [address, { ...address, cookie }]) {
    for (let request = 0; request < 100; request++) expect((await call(headers)).status).toBe(200);
    const refused = await call(headers);
    expect([refused.status, await refused.text()]).toEqual([429, expect.stringContaining("Wait a minute")]);
  }
  expect((await ask("csrf", { headers: address })).status).toBe(429);
  expect((await call({ "x-forwarded-for": "192.0.2.2" })).status).toBe(200);
  vi.useRealTimers();
});
