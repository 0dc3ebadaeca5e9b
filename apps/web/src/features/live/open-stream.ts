import type { News } from "@priorwork/domain/audit";
import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/router";
import { api } from "@/trpc/client";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
/** A server's restart should pass without a word. */
const QUIET_FAILURES = 3;

export type StreamState = "live" | "offline" | "signedOut" | "removed";
export type Following = { account: string; projectId?: string };
type Ports = { onNews: (news: News) => void; onState: (state: StreamState) => void };

function stateAfter(error: unknown): StreamState {
  const code = isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
  return code === "UNAUTHORIZED" ? "signedOut" : code === "NOT_FOUND" ? "removed" : "offline";
}

/** Follows the server's stream from the event `after`, through lost connections, until `signal` aborts. */
export function openStream(
  following: Following,
  after: number | undefined,
  { onNews, onState }: Ports,
  signal: AbortSignal,
): void {
  let source: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let hasOpened = false;

  function close() {
    source?.close();
    clearTimeout(retry);
  }

  function open() {
    close();
    // A browser has six connections to a host for all its tabs. A hidden one catches up when it is shown.
    if (document.hidden || signal.aborted) return;
    const asked = Object.entries({ ...following, after }).filter(([, value]) => value !== undefined);
    source = new EventSource(`/api/live?${asked.map((pair) => pair.join("=")).join("&")}`);
    source.addEventListener("open", () => {
      failures = 0;
      onState("live");
      // The server replays only the page's own project.
      if (hasOpened) onNews({ types: [], elsewhere: true });
      hasOpened = true;
    });
    source.addEventListener("message", ({ data }) => {
      const news: News = JSON.parse(data);
      after = news.sequence;
      onNews(news);
    });
    source.addEventListener("error", () => void recover());
  }

  async function recover() {
    close();
    const failed = source;
    const state = await api.live.allowed.query(following).then(() => "offline" as const, stateAfter);
    if (signal.aborted || source !== failed) return;
    if (state !== "offline" || failures >= QUIET_FAILURES) onState(state);
    retry = setTimeout(open, Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
  }

  document.addEventListener("visibilitychange", open, { signal });
  addEventListener("online", open, { signal });
  signal.addEventListener("abort", close);
  open();
}
