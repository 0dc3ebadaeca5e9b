import { type Caller, connect, type Database, RequestCounter } from "@priorwork/services";
import { sessionIn } from "./session-cookie";
import { limits } from "./settings";

type Counters = Record<"call" | "page", RequestCounter>;

// Next bundles pages and routes apart, and reloads them in development. They share one pool and one count all the same.
const shared: typeof globalThis & { priorworkDatabase?: Database; priorworkCounters?: Counters } = globalThis;

function database(): Database {
  const url = process.env.DATABASE_URL;
  if (!url) throw new Error("DATABASE_URL is not set. Start the server with `priorwork serve`.");
  return (shared.priorworkDatabase ??= connect(url));
}

/** A page is the work of several calls. It is counted apart, so that busy polling never costs anyone their page. */
function counters(): Counters {
  const { requestsPerMinute } = limits();
  return (shared.priorworkCounters ??= {
    call: new RequestCounter("call", requestsPerMinute),
    page: new RequestCounter("page", Math.ceil(requestsPerMinute / 5)),
  });
}

export const callerFor = (sessionId: string | null = null): Caller => ({
  db: database(),
  sessionId,
  mostJobs: limits().unfinishedJobs,
});

/**
 * Call it once for a request, since it also counts that request, and throws for one too many. The cookie only names
 * a session: each use case checks that it is still live.
 */
export async function callerOf(headers: Headers, kind: keyof Counters = "call"): Promise<Caller> {
  const caller = callerFor(await sessionIn(headers.get("cookie")));
  // The server has replaced this header with the client's address.
  await counters()[kind].count(caller.db, caller.sessionId ?? headers.get("x-forwarded-for") ?? "");
  return caller;
}
