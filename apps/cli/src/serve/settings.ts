import { isIP } from "node:net";
import { join, resolve } from "node:path";
import { z } from "zod";
import { ACCOUNT_SETTINGS, demandWholeProvider } from "./account-settings";
import { Failure } from "./failure";

const isPort = (text: string) => /^\d+$/.test(text) && Number(text) <= 65535;
const isMemory = (text: string) => /^\d+$/.test(text) && Number(text) >= 32 && Number(text) <= 65536;
const isHost = (text: string) => isIP(text) !== 0 || z.hostname().safeParse(text).success;
const isPostgresUrl = (text: string) => /^postgres(ql)?:\/\//.test(text) && URL.canParse(text);

function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

function isSmtpUrl(text: string): boolean {
  const url = URL.parse(text);
  if (!url || !/^smtps?:$/.test(url.protocol) || url.hostname === "") return false;
  const { username, password, pathname, search, hash } = url;
  try {
    return (
      /^\/?$/.test(pathname + search + hash) &&
      !decodeURIComponent(username) === !decodeURIComponent(password)
    );
  } catch {
    return false;
  }
}

const Port = z.string().refine(isPort, "a whole number from 0 to 65535").transform(Number);
const PostgresUrl = z
  .string()
  .refine(
    isPostgresUrl,
    "like postgresql://user:password@host:5432/database, with any / ? # in the password percent-encoded",
  );
const databaseIn = (url = "") => URL.parse(url)?.pathname;

const Environment = z
  .object({
    PORT: Port.default(3000),
    PRIORWORK_HEALTH_PORT: Port.optional(),
    HOST: z.string().refine(isHost, "an IP address or a host name, with no port").default("127.0.0.1"),
    PRIORWORK_URL: z
      .string()
      .refine(isOrigin, "an http or https address with no path, such as https://priorwork.example.org")
      .optional(),
    PRIORWORK_DATA: z.string().optional(),
    DATABASE_URL: PostgresUrl.optional(),
    DATABASE_OWNER_URL: PostgresUrl.optional(),
    NEXTAUTH_SECRET: z.string().min(32, "at least 32 characters long").optional(),
    PRIORWORK_AUDIT_KEY: z.string().min(32, "at least 32 characters long").optional(),
    PRIORWORK_FORMER_KEYS: z
      .string()
      .regex(/^[\da-f]{64}(,[\da-f]{64})*$/, "fingerprints of 64 hexadecimal digits, with commas between")
      .optional(),
    PRIORWORK_LOG: z.enum(["debug", "info", "warn", "error"], "debug, info, warn or error").optional(),
    PRIORWORK_WORKER: z.enum(["on", "off"], "on or off").default("on"),
    PRIORWORK_JOB_MEMORY: z
      .string()
      .refine(isMemory, "a whole number of megabytes from 32 to 65536")
      .transform(Number)
      .default(2048),
    SMTP_URL: z
      .string()
      .refine(
        isSmtpUrl,
        "like smtp://user:password@host:587 or smtps://host, with any / ? # % in the password percent-encoded",
      )
      .optional(),
    SMTP_FROM: z.email("one bare e-mail address, such as priorwork@example.org").optional(),
    ...ACCOUNT_SETTINGS,
  })
  .superRefine(demandWholeProvider)
  .refine(({ PRIORWORK_WORKER, DATABASE_URL }) => PRIORWORK_WORKER === "on" || DATABASE_URL, {
    path: ["PRIORWORK_WORKER"],
    error: "on without DATABASE_URL, since no other worker can reach the embedded database",
  })
  .refine(
    ({ DATABASE_OWNER_URL: owner, DATABASE_URL: url }) => !owner || databaseIn(owner) === databaseIn(url),
    {
      path: ["DATABASE_OWNER_URL"],
      error: "the same database as DATABASE_URL, with the role that owns it",
    },
  )
  .refine(({ SMTP_URL, SMTP_FROM }) => !SMTP_URL || SMTP_FROM, {
    path: ["SMTP_FROM"],
    error: "set to the sender's address when SMTP_URL is set",
  })
  .refine(({ SMTP_URL, SMTP_FROM }) => SMTP_URL || !SMTP_FROM, {
    path: ["SMTP_URL"],
    error: "set to the mail server's address when SMTP_FROM is set",
  });

export const SETTING_NAMES = Object.keys(Environment.shape);

/** Likely misspellings. */
export const unknownSettings = (environment: object): string[] =>
  Object.keys(environment).filter((name) => name.startsWith("PRIORWORK_") && !SETTING_NAMES.includes(name));

const MAY_BE_QUOTED = ["PORT", "HOST", "PRIORWORK_JOB_MEMORY"];

export type Settings = ReturnType<typeof readSettings>;

export function readSettings(environment: Record<string, string | undefined>) {
  // Compose files and shells pass an unset variable as an empty one.
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ""));
  const { data, error } = Environment.safeParse(given);
  if (error) {
    const lines = error.issues.map(({ path, message }) => {
      const name = path.join(".");
      const value = MAY_BE_QUOTED.includes(name) ? `, not ${JSON.stringify(given[name])}` : "";
      return `${name} must be ${message}${value}.`;
    });
    throw new Failure(lines.join("\n"), 2);
  }
  const dataFolder = resolve(data.PRIORWORK_DATA ?? ".priorwork");
  const needsNoFolder = data.DATABASE_URL && data.PRIORWORK_AUDIT_KEY && !data.PRIORWORK_DATA;
  return {
    port: data.PORT,
    healthPort: data.PRIORWORK_HEALTH_PORT,
    host: data.HOST,
    publicUrl: data.PRIORWORK_URL,
    dataFolder,
    auditFolder: needsNoFolder ? undefined : join(dataFolder, "audit"),
    databaseUrl: data.DATABASE_URL,
    ownerUrl: data.DATABASE_OWNER_URL,
    sessionKey: data.NEXTAUTH_SECRET,
    auditKey: data.PRIORWORK_AUDIT_KEY,
    formerKeys: data.PRIORWORK_FORMER_KEYS?.split(",") ?? [],
    logLevel: data.PRIORWORK_LOG,
    hasWorker: data.PRIORWORK_WORKER === "on",
    jobMemoryMb: data.PRIORWORK_JOB_MEMORY,
    smtp: data.SMTP_URL && data.SMTP_FROM ? { url: data.SMTP_URL, from: data.SMTP_FROM } : undefined,
  };
}
