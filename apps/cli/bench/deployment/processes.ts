// The built command's servers and workers. PRIORWORK_COMMAND names the priorwork.js of another build.
import { fileURLToPath } from "node:url";
import { SETTING_NAMES } from "../../src/serve/settings";
import { Child, freePort, until } from "./child";

export const COMMAND =
  process.env.PRIORWORK_COMMAND ?? fileURLToPath(new URL("../../dist/priorwork.js", import.meta.url));

export type Settings = Record<string, string>;

/** Only these settings: the developer's own must not point a test at real data. */
export const environmentOf = (settings: Settings): NodeJS.ProcessEnv => ({
  ...process.env,
  ...Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined])),
  ...settings,
});

export const isHealthy = (origin: string) =>
  fetch(`${origin}/api/health`).then(
    ({ ok }) => ok,
    () => false,
  );

export type Server = Awaited<ReturnType<typeof startServer>>;

/** It comes back on the same port when it is started again. */
export async function startServer(settings: Settings) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = environmentOf({ PORT: String(port), ...settings });
  const server = new Child("A web server", [process.execPath, [COMMAND, "serve"], { env }], () =>
    isHealthy(origin),
  );
  return Object.assign(await server.start(), {
    origin,
    /** Only the link of the server that started last works. */
    setupToken: () => until("the setup link", () => /\/setup\/([\w-]+)/.exec(server.output)?.[1]),
  });
}

export const startWorker = (settings: Settings) =>
  new Child(
    "A worker",
    [process.execPath, [COMMAND, "worker"], { env: environmentOf(settings) }],
    ({ output }) => /worker is ready/i.test(output),
  ).start();
