import { type Caller, connect, type Database } from "@priorwork/services";
import { getToken } from "next-auth/jwt";
import { NextRequest } from "next/server";

// Next bundles pages and routes apart, and reloads them in development. They share one pool all the same.
const shared: typeof globalThis & { priorworkDatabase?: Database } = globalThis;

function database(): Database {
  const url = process.env.DATABASE_URL;
  if (!url) throw new Error("DATABASE_URL is not set. Start the server with `priorwork serve`.");
  return (shared.priorworkDatabase ??= connect(url));
}

export const callerFor = (sessionId: string | null = null): Caller => ({ db: database(), sessionId });

/** The cookie only names a session. Each use case checks that it is still live. */
export async function callerOf(headers: Headers): Promise<Caller> {
  const token = await getToken({ req: new NextRequest("http://localhost", { headers }) });
  return callerFor(token?.sub);
}
