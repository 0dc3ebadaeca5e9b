import { AsyncLocalStorage } from "node:async_hooks";
import { type Logger, pino, stdTimeFunctions } from "pino";
import { describeFault } from "./describe-fault";

export { describeFault };

function openLog() {
  const context = new AsyncLocalStorage<Record<string, string>>();
  const logger = pino(
    {
      level: "warn",
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      mixin: () => ({ ...context.getStore() }),
    },
    process.stderr,
  );
  return { context, logger };
}

// The command and the web app are bundled apart, and run in one process.
const shared: typeof globalThis & { priorworkLog?: ReturnType<typeof openLog> } = globalThis;
const { context, logger } = (shared.priorworkLog ??= openLog());

/** One line of JSON for each event, on standard error. Give it ids, kinds and counts, never what anybody entered. */
export const log: Logger = logger;

/** Adds these fields to every line that `work` logs. */
export const withLogFields = <T>(fields: Record<string, string>, work: () => T): T =>
  context.run(fields, work);

export const logFault = (error: unknown, what: string): void =>
  log.error({ fault: describeFault(error) }, what);
