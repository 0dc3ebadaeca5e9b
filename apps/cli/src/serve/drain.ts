import { EventEmitter, once } from "node:events";
import type { Server, ServerResponse } from "node:http";

/** Returns a function that takes no more connections, lets the requests in hand finish, and closes the rest. */
export function drainable(server: Server, graceMs: number): () => Promise<void> {
  const inHand = new Set<ServerResponse>();
  const events = new EventEmitter();
  server.prependListener("request", (_request, response) => {
    inHand.add(response);
    if (!server.listening) response.setHeader("Connection", "close");
    response.once("close", () => {
      inHand.delete(response);
      if (inHand.size === 0) events.emit("idle");
    });
  });

  return async () => {
    server.close();
    for (const response of inHand) if (!response.headersSent) response.setHeader("Connection", "close");
    // The server's own "close" would also wait for connections that a browser has opened in advance.
    if (inHand.size > 0) await once(events, "idle", { signal: AbortSignal.timeout(graceMs) }).catch(() => {});
    server.closeAllConnections();
  };
}
