import { existsSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type next from "next";
import { bind } from "./bind";
import { drainable } from "./drain";
import { Failure } from "./failure";
import { admit, defaultOrigin } from "./gate";
import { logLibraries, logRequests } from "./logging";
import type { Settings } from "./settings";

/** Relative to the bundle, in apps/cli/dist. */
const WEB_FOLDER = fileURLToPath(new URL("../../web", import.meta.url));
/** With the worker's and the last checkpoints', inside the 30 s that an orchestrator usually allows. */
const GRACE_MS = 20_000;
/** Long enough for the largest upload at half a megabit a second. */
const REQUEST_MS = 30 * 60_000;
/** Longer than a proxy keeps an idle connection, or it could send a request down one that is just closing. */
const IDLE_MS = 125_000;

const answerStarting: RequestListener = (_request, response) => {
  response.writeHead(503, { "Content-Type": "text/plain", "Retry-After": "1", Refresh: "1" });
  response.end("Priorwork is starting.\n");
};

/** As Next's standalone server does: reading next.config.ts again needs a compiler, which the package leaves out. */
function adoptBuiltConfig(): void {
  const { config } = JSON.parse(readFileSync(join(WEB_FOLDER, ".next/required-server-files.json"), "utf8"));
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
}

/** Takes the port at once, so that a busy one is reported first, and answers 503 until `open` is done. */
export async function listen(settings: Settings, dev: boolean) {
  if (!dev && !existsSync(join(WEB_FOLDER, ".next/BUILD_ID"))) {
    throw new Failure("The workspace has not been built. `npm start` builds and starts it.");
  }
  let answer = answerStarting;
  const server = createServer(
    { requestTimeout: REQUEST_MS, keepAliveTimeout: IDLE_MS },
    (request, response) => answer(request, response),
  );
  const close = drainable(server, GRACE_MS);
  const port = await bind(server, settings.host, settings.port, "PORT");
  const origin = settings.publicUrl ? new URL(settings.publicUrl) : defaultOrigin(settings.host, port);

  return {
    origin: origin.origin,

    /** Next runs in this process, so nothing is left holding the port however the process ends. */
    async open(environment: Record<string, string>): Promise<void> {
      Object.assign(process.env, environment, { NODE_ENV: dev ? "development" : "production" });
      if (!dev) adoptBuiltConfig();
      // The app must be served by the copy of Next that built it.
      const createApp = createRequire(join(WEB_FOLDER, "package.json"))("next") as typeof next;
      const app = createApp({ dev, dir: WEB_FOLDER, hostname: origin.hostname, port, httpServer: server });
      await app.prepare();
      const handle = app.getRequestHandler();
      if (!dev) logLibraries();
      answer = logRequests((request, response) => {
        if (admit(request, response, origin)) void handle(request, response);
      });
    },

    close,
  };
}
