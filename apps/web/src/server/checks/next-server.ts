// What Next's server would give to routes and pages: the environment, and the headers of the request in hand.
import { createRequire } from "node:module";
import type { Caller } from "@priorwork/services";
import { encode } from "next-auth/jwt";
import { NextRequest } from "next/server";
import { vi } from "vitest";

export const ORIGIN = "http://priorwork.example.org";
const SECRET = "a secret for these tests";

let current = new NextRequest(ORIGIN);

// Replaced in the module itself, since next-auth requires it where no test runner's mock reaches.
Object.assign(createRequire(import.meta.url)("next/headers"), {
  headers: async () => current.headers,
  cookies: async () => current.cookies,
});

// Only Next's compiler gives this a body.
vi.mock("next/font/local", () => ({ default: () => ({}) }));

/** Makes this person's request the one in hand, and their database the server's. */
export async function requestHeadersOf({ db, sessionId }: Caller, more: Record<string, string> = {}) {
  Object.assign(process.env, { DATABASE_URL: "unused", NEXTAUTH_URL: ORIGIN, NEXTAUTH_SECRET: SECRET });
  // These tests knock at every door within a minute.
  process.env.PRIORWORK_RATE_LIMIT = "10000000";
  Object.assign(globalThis, { priorworkDatabase: db });
  const token = sessionId && (await encode({ token: { sub: sessionId }, secret: SECRET }));
  const headers = { origin: ORIGIN, ...(token && { cookie: `next-auth.session-token=${token}` }), ...more };
  current = new NextRequest(ORIGIN, { headers });
  return current.headers;
}
