import type { News } from "@priorwork/domain/audit";
import { followChanges, ServiceError } from "@priorwork/services";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { callerOf } from "./caller";
import { toHttpError } from "./trpc";
import { reportUnexpected } from "./unexpected";

const HEADERS = {
  "content-type": "text/event-stream",
  // Compression and nginx would each hold messages back until they had a buffer's worth.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

const encoded = (news: News | null) =>
  new TextEncoder().encode(news ? `data: ${JSON.stringify(news)}\n\n` : ":\n\n");

/** Server-sent events. The stream closes as soon as its reader may no longer follow it. */
export async function handleLive(request: Request): Promise<Response> {
  const asked = new URL(request.url).searchParams;
  const follower = {
    account: asked.get("account") ?? undefined,
    projectId: asked.get("projectId") ?? undefined,
    after: asked.has("after") ? Number(asked.get("after")) : undefined,
  };
  try {
    const left = new AbortController();
    const changes = followChanges(await callerOf(request.headers), follower, left.signal);
    const leave = () => {
      left.abort();
      void changes.return(null);
    };
    request.signal.addEventListener("abort", leave);

    const first = await changes.next();
    const stream = new ReadableStream({
      start: (controller) => controller.enqueue(encoded(first.value)),
      async pull(controller) {
        const next = await changes.next().catch((error: unknown) => {
          if (!(error instanceof ServiceError)) reportUnexpected(error);
        });
        if (next && !next.done) controller.enqueue(encoded(next.value));
        else controller.close();
      },
      cancel: leave,
    });
    return new Response(stream, { headers: HEADERS });
  } catch (error) {
    return new Response(null, { status: getHTTPStatusCodeFromError(toHttpError(error)) });
  }
}
