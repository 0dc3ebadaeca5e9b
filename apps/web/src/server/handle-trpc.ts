import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { callerOf } from "./caller";
import { appRouter } from "./router";
import { screenStarter, screenWrite } from "./screen-request";
import { translate } from "./trpc";

export function handleTrpc(request: Request): Promise<Response> {
  return fetchRequestHandler({
    endpoint: "/api/trpc",
    req: request,
    router: appRouter,
    // One call a request, so that the size limit is also a limit on work.
    allowBatching: false,
    createContext() {
      const refusal = screenStarter(request.headers) ?? screenWrite(request, "application/json");
      if (refusal) throw refusal;
      return callerOf(request.headers).catch(translate);
    },
    responseMeta: () => ({ headers: { "cache-control": "no-store" } }),
  });
}
