import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../../cli/dist/priorwork.js", import.meta.url));

/** The developer's own settings must not point a test at real data. An empty setting counts as unset. */
const UNSET = {
  DATABASE_URL: "",
  DATABASE_OWNER_URL: "",
  PRIORWORK_AUDIT_KEY: "",
  PRIORWORK_URL: "",
  HOST: "",
  NEXTAUTH_SECRET: "",
  SMTP_URL: "",
  SMTP_FROM: "",
  PRIORWORK_OIDC_ISSUER: "",
  PRIORWORK_OIDC_CLIENT_ID: "",
  PRIORWORK_OIDC_CLIENT_SECRET: "",
};

/** A real `priorwork serve` on a free port, with a temporary data folder. */
export class WorkspaceServer {
  readonly dataFolder = mkdtempSync(join(tmpdir(), "priorwork-"));
  /** Everything that the latest start has printed. */
  output = "";
  #settings: Record<string, string>;
  #nodeFlags: string[];
  #onDispose?: () => Promise<void>;
  #port = "0";
  #process?: ChildProcess;

  constructor(
    settings: Record<string, string> = {},
    nodeFlags: string[] = [],
    onDispose?: () => Promise<void>,
  ) {
    this.#onDispose = onDispose;
    this.#settings = settings;
    this.#nodeFlags = nodeFlags;
  }

  get url(): string {
    return this.#printed(/ready at (\S+)/);
  }

  /** Empty on the embedded database. */
  get databaseUrl(): string {
    return this.#settings.DATABASE_URL ?? "";
  }

  get setupLink(): string {
    return this.#printed(/(\S+\/setup\/\S+)/);
  }

  /** Resolves when the server is ready. If it exits first, rejects with its exit code and what it printed. */
  async start(): Promise<void> {
    const env = {
      ...process.env,
      ...UNSET,
      PORT: this.#port,
      PRIORWORK_DATA: this.dataFolder,
      ...this.#settings,
    };
    const child = spawn(process.execPath, [...this.#nodeFlags, COMMAND, "serve"], { env });
    this.#process = child;
    this.output = "";
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text: string) => {
          this.output += text;
          if (this.output.includes("Ctrl-C")) resolve();
        });
      }
      child.on("close", (code) => reject(new Error(`Exit ${code}\n${this.output}`)));
    });
    this.#port = new URL(this.url).port;
  }

  /** Returns the exit code, which is null for a process that was killed outright. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    const child = this.#process;
    if (child?.kill(signal)) await once(child, "close");
    return child?.exitCode ?? null;
  }

  /** Comes back on the same port and data. Pass SIGKILL for a crash. */
  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal);
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.dataFolder, { recursive: true });
    await this.#onDispose?.();
  }

  #printed(pattern: RegExp): string {
    const found = pattern.exec(this.output)?.[1];
    if (!found) throw new Error(`The server printed nothing like ${pattern}:\n${this.output}`);
    return found;
  }
}
