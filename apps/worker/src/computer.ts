import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { Ending, Order } from "@priorwork/services/tasks";
import type { FromThread } from "./thread";

type Helpers = {
  loadBytes: (fileId: string) => Promise<Uint8Array<ArrayBuffer>>;
  onProgress: (fraction: number) => void;
  signal: AbortSignal;
};

/** A thread that runs one task at a time, and keeps the tables that it has read. */
export class Computer {
  /** The files that the thread may still hold. */
  readonly fileIds = new Set<string>();
  #thread?: Worker;

  constructor(
    private readonly threadFile: URL,
    private readonly heapMb: number,
  ) {}

  start(): Worker {
    if (this.#thread) return this.#thread;
    // A fit makes many short-lived arrays, which more room lets the collector take in fewer passes.
    const thread = new Worker(this.threadFile, {
      resourceLimits: { maxYoungGenerationSizeMb: 192, maxOldGenerationSizeMb: this.heapMb },
    });
    // During a task, `run` hears the error. After any, the next task gets a new thread.
    thread.on("error", () => this.#thread === thread && void this.forget());
    return (this.#thread = thread);
  }

  /** Ends the thread, and with it every copy of a file. */
  async forget(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    this.fileIds.clear();
    await thread?.terminate();
  }

  async run(order: Order, { loadBytes, onProgress, signal }: Helpers): Promise<Ending> {
    const thread = this.start();
    try {
      const messages = on(thread, "message", { signal, close: ["exit"] });
      thread.postMessage(order);
      for await (const [message] of messages) {
        const said: FromThread = message;
        if ("ending" in said) return said.ending;
        if ("progress" in said) onProgress(said.progress);
        else {
          this.fileIds.add(said.fileId);
          const bytes = await loadBytes(said.fileId);
          thread.postMessage(bytes, [bytes.buffer]);
        }
      }
      throw new Error("The thread ended in the middle of a task.");
    } catch (error) {
      await this.forget();
      throw error;
    }
  }
}
