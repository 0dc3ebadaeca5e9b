import { createTRPCClient, httpLink } from "@trpc/client";
import superjson from "superjson";
import type { AppRouter } from "@/server/router";

/** Its requests outlive the page. Browsers allow that only for small ones, so it is for leaving and nothing else. */
export const lastingApi = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: "/api/trpc",
      transformer: superjson,
      fetch: (url, init) => fetch(url, { ...init, keepalive: true }),
    }),
  ],
});
