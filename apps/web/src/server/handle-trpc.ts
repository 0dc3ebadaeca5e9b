import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { callerOf } from "./caller";
import { appRouter } from "./router";
import { screenWrite } from "./screen-request";

export function handleTrpc(request: Request): Promise<Response> {
  return fetchRequestHandler({
    endpoint: "/api/trpc",
    req: request,
    router: appRouter,
    // One call a request, so that the size limit is also a limit on work.
    allowBatching: false,
    createContext() {
      const refusal = screenWrite(request, "application/json");
      if (refusal) throw refusal;
      return callerOf(request.headers);
    },
    responseMeta: () => ({ headers: { "cache-control": "no-store" } }),
  });
}
