import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 50;
const KEPT_OUTPUT = 200_000;

/** Asks until there is an answer other than false or undefined, and throws when the time is up. */
export async function until<Answer>(
  what: string,
  ask: () => Answer | false | undefined | Promise<Answer | false | undefined>,
  limitMs = 180_000,
): Promise<Answer> {
  for (const end = Date.now() + limitMs; Date.now() < end; await sleep(POLL_MS)) {
    const answer = await ask();
    if (answer !== false && answer !== undefined) return answer;
  }
  throw new Error(`Gave up waiting for ${what} after ${limitMs / 1000} s.`);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));

/** A program that can be started, killed and started again. None outlives this script. */
export class Child {
  /** The end of what it has printed since it last started. */
  output = "";
  readonly name: string;
  #command: [string, string[], SpawnOptions];
  #isReady: (child: Child) => boolean | Promise<boolean>;
  #process?: ChildProcess;

  constructor(
    name: string,
    command: [string, string[], SpawnOptions],
    isReady: (child: Child) => boolean | Promise<boolean>,
  ) {
    this.name = name;
    this.#command = command;
    this.#isReady = isReady;
  }

  /** Nothing unless it is running. */
  get pid(): number | undefined {
    return this.#process && running.has(this.#process) ? this.#process.pid : undefined;
  }

  async start(): Promise<this> {
    const child = (this.#process = spawn(...this.#command));
    running.add(child);
    child.once("exit", () => running.delete(child));
    this.output = "";
    for (const stream of [child.stdout, child.stderr])
      stream?.on("data", (text) => (this.output = (this.output + text).slice(-KEPT_OUTPUT)));
    await until(`${this.name} to start`, () => {
      if (this.pid === undefined) throw new Error(`${this.name} did not start:\n${this.output}`);
      return this.#isReady(this);
    });
    return this;
  }

  /** Pass SIGKILL for a crash. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.pid !== undefined && this.#process?.kill(signal)) await once(this.#process, "exit");
  }

  /** The processes that it has started. Linux only. */
  children(): number[] {
    if (this.pid === undefined) return [];
    const listed = readFileSync(`/proc/${this.pid}/task/${this.pid}/children`, "utf8");
    return listed.split(" ").filter(Boolean).map(Number);
  }
}
