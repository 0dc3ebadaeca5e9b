import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type next from "next";
import { Failure, reasonOf } from "./failure";
import { admit, defaultOrigin } from "./gate";
import type { Settings } from "./settings";

/** Relative to the bundle, in apps/cli/dist. */
const WEB_FOLDER = fileURLToPath(new URL("../../web", import.meta.url));
const GRACE_MS = 5_000;
/** Long enough for the largest upload at half a megabit a second. */
const REQUEST_MS = 30 * 60_000;

const answerStarting: RequestListener = (_request, response) => {
  response.writeHead(503, { "Content-Type": "text/plain", "Retry-After": "1", Refresh: "1" });
  response.end("Priorwork is starting.\n");
};

/** Takes the port at once, so that a busy one is reported first, and answers 503 until `open` is done. */
export async function listen(settings: Settings, dev: boolean) {
  if (!dev && !existsSync(join(WEB_FOLDER, ".next/BUILD_ID"))) {
    throw new Failure("The workspace has not been built. `npm start` builds and starts it.");
  }
  let answer = answerStarting;
  const server = createServer({ requestTimeout: REQUEST_MS }, (request, response) =>
    answer(request, response),
  );
  const port = await bind(server, settings);
  const origin = settings.publicUrl ? new URL(settings.publicUrl) : defaultOrigin(settings.host, port);

  return {
    origin: origin.origin,

    /** Next runs in this process, so nothing is left holding the port however the process ends. */
    async open(environment: Record<string, string>): Promise<void> {
      Object.assign(process.env, environment, { NODE_ENV: dev ? "development" : "production" });
      // The app must be served by the copy of Next that built it.
      const createApp = createRequire(join(WEB_FOLDER, "package.json"))("next") as typeof next;
      const app = createApp({ dev, dir: WEB_FOLDER, hostname: origin.hostname, port, httpServer: server });
      await app.prepare();
      const handle = app.getRequestHandler();
      answer = (request, response) => {
        if (admit(request, response, origin)) void handle(request, response);
      };
    },

    /** Lets the requests in hand finish, for a few seconds. */
    async close(): Promise<void> {
      server.keepAliveTimeout = 1;
      server.close();
      await once(server, "close", { signal: AbortSignal.timeout(GRACE_MS) }).catch(() =>
        server.closeAllConnections(),
      );
    },
  };
}

async function bind(server: Server, { host, port }: Settings): Promise<number> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Failure(
      error.code === "EADDRINUSE"
        ? `Port ${port} is already in use, perhaps by Priorwork. Stop that program, or set PORT to another number.`
        : `Cannot listen on ${host}, port ${port}. Check HOST and PORT.\n${reasonOf(error)}`,
    );
  });
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}
