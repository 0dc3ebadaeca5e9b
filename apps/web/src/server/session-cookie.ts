import { LRUCache } from "lru-cache";
import { getToken } from "next-auth/jwt";
import { NextRequest } from "next/server";

/** next-auth derives its key anew for every cookie that it opens, which is a tenth of a small call's work. */
const opened = new LRUCache<string, string>({
  maxSize: 5_000_000,
  sizeCalculation: (_sessionId, cookie) => cookie.length,
  ttl: 60_000,
});

/** The session that a Cookie header names. Given the other headers, next-auth would also take a bearer token. */
export async function sessionIn(cookie: string | null): Promise<string | null> {
  if (!cookie) return null;
  const known = opened.get(cookie);
  if (known) return known;
  const token = await getToken({ req: new NextRequest("http://localhost", { headers: { cookie } }) });
  if (token?.sub) opened.set(cookie, token.sub);
  return token?.sub ?? null;
}
