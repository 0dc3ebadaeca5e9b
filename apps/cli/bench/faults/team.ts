// People who keep writing whatever happens, and note what each server acknowledged.
import { hash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../deployment/child";
import type { Server } from "../deployment/processes";
import { addTrial } from "../deployment/trial";
import { accountFor, Refused, User } from "../deployment/user";

const WRITERS = 4;
const PAUSE_MS = 150;
const FILES_IN_A_SOURCE = 40;
/** Over half a megabyte, so that a file is stored in several pieces. */
const FILE_ROWS = Array.from({ length: 600 }, (_, row) => `P${row},${"x".repeat(1000)}`).join("\n");

type Trial = Awaited<ReturnType<typeof addTrial>>;

export type Acknowledged = {
  edits: { targetId: string; revision: number; text: string }[];
  versions: { projectId: string; targetId: string; number: number; runId: string; text: string }[];
  files: { projectId: string; fileId: string; hash: string }[];
};

/** What a page would show. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Refused)) return "no answer";
  return `${error.status} ${/"message":"(.*?)"[,}]/.exec(error.message)?.[1] ?? error.message.replace(/^\S+ /, "").trim()}`;
}

export class Team {
  readonly acknowledged: Acknowledged = { edits: [], versions: [], files: [] };
  /** How often each message was given in place of an acknowledgement. */
  readonly failures = new Map<string, number>();
  readonly writers: { user: User; trial: Trial; done: number; sourceId?: string; files: number }[] = [];
  inFlight = 0;
  #writing?: { stop: AbortController; loops: Promise<void>[] };

  /** Two people share each project, through different servers where there are two. */
  static async join(servers: Server[]): Promise<Team> {
    const [team, account, last] = [new Team(), accountFor("Lead"), servers.at(-1)!];
    const lead = await new User(last.origin).setUp(await last.setupToken(), account);
    for (let index = 0; index < WRITERS; index++) {
      const user = await new User(servers[index % servers.length]!.origin).signIn(account);
      const trial = index % 2 ? team.writers[index - 1]!.trial : await addTrial(lead, 2);
      team.writers.push({ user, trial, done: 0, files: 0 });
    }
    return team;
  }

  async #write(writer: Team["writers"][number], turn: number): Promise<void> {
    const [{ user, trial }, text] = [writer, randomUUID()];
    const { at, cutId } = trial;
    if (turn % 12 === 0) {
      // A kill can stop the next source from being saved, and the full one must not be used again.
      if (writer.files++ % FILES_IN_A_SOURCE === 0) writer.sourceId = undefined;
      if (!writer.sourceId)
        ({ id: writer.sourceId } = await user.mutate("sources.save", {
          projectId: at.projectId,
          name: text,
        }));
      const bytes = `ID,${text}\n${FILE_ROWS}`;
      const { fileId } = await user.upload(at.projectId, { sourceId: writer.sourceId! }, "rows.csv", bytes);
      this.acknowledged.files.push({ ...at, fileId, hash: hash("sha256", bytes) });
    } else if (turn % 6 === 3) {
      const fields = { method: "power", discount: "0.5", protocolVersion: text };
      const { number, runId } = await user.mutate("analysis.saveVersion", { ...at, fields, cutId });
      this.acknowledged.versions.push({ ...at, number, runId, text });
    } else {
      const { revision } = await user.mutate("analysis.saveDraft", {
        ...at,
        patch: { protocolVersion: text },
      });
      this.acknowledged.edits.push({ ...at, revision, text });
    }
  }

  start(): void {
    const stop = new AbortController();
    const loops = this.writers.map(async (writer, index) => {
      for (let turn = 3 * index; !stop.signal.aborted; turn++) {
        this.inFlight++;
        try {
          await this.#write(writer, turn);
          writer.done++;
        } catch (error) {
          const message = messageOf(error);
          this.failures.set(message, (this.failures.get(message) ?? 0) + 1);
        }
        this.inFlight--;
        await sleep(2 * PAUSE_MS * Math.random());
      }
    });
    this.#writing = { stop, loops };
  }

  async stop(): Promise<void> {
    this.#writing?.stop.abort();
    await Promise.all(this.#writing?.loops ?? []);
  }

  /** Resolves once each writer has had another write acknowledged. */
  async allWrite(): Promise<void> {
    const before = this.writers.map(({ done }) => done);
    await until("everyone to write again", () => this.writers.every(({ done }, at) => done > before[at]!));
  }

  /** Waits for the workers to reach everything that was acknowledged. What they do not is for the checks to name. */
  async jobsEnd(limitMs: number): Promise<void> {
    const { user } = this.writers[0]!;
    const asks = [
      ...this.acknowledged.versions.map((run) => () => user.query("runs.status", run)),
      ...this.acknowledged.files.map((file) => async () => (await user.query("files.get", file)).job),
    ];
    const end = Date.now() + limitMs;
    for (const ask of asks) {
      const hasEnded = async () => !["queued", "running"].includes((await ask().catch(() => ({}))).state);
      while (!(await hasEnded()) && Date.now() < end) await sleep(PAUSE_MS);
    }
  }
}
