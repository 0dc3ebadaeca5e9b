import { applyPatch, type DraftFields, type DraftPatch } from "@priorwork/domain/plan";

const PAUSE_MS = 600;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

export type StoredDraft = { fields: DraftFields; revision: number };
export type SaverState = { fields: DraftFields; saving: boolean; failure?: unknown };

/** Unsent edits, beside what the server held in those fields when they were made. */
export type Backup = { patch: DraftPatch; over: DraftPatch };

export type SaverPorts = {
  /** `leaving` asks for a request that outlives the page. */
  send: (patch: DraftPatch, leaving: boolean) => Promise<StoredDraft>;
  backUp: (backup: Backup | undefined) => void;
};

const only = (patch: DraftPatch, keep: (field: string, text: string | null) => boolean): DraftPatch =>
  Object.fromEntries(Object.entries(patch).filter(([field, text]) => keep(field, text)));

/** Shows edits at once, and sends them after a pause, one request at a time, until the server has them. */
export class DraftSaver {
  state: SaverState;
  private unsent: DraftPatch = {};
  private sending = false;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly listeners = new Set<() => void>();

  constructor(
    private stored: StoredDraft,
    private readonly ports: SaverPorts,
  ) {
    this.state = { fields: stored.fields, saving: false };
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly edit = (patch: DraftPatch): void => {
    this.unsent = { ...this.unsent, ...patch };
    this.changed(this.state.failure);
    this.sendAfter(PAUSE_MS);
  };

  /** Takes in the server's draft, and the edits of an earlier visit to fields that nobody has changed since. */
  receive(stored: StoredDraft, backup?: Backup): void {
    if (stored.revision > this.stored.revision) this.stored = stored;
    if (backup) {
      const recovered = only(
        backup.patch,
        (field) => (this.stored.fields[field] ?? null) === backup.over[field],
      );
      this.edit({ ...recovered, ...this.unsent });
    }
    this.publish(this.state.failure);
  }

  async flush(leaving = false): Promise<void> {
    clearTimeout(this.timer);
    if (!this.state.saving || (this.sending && !leaving)) return;
    const sent = this.unsent;
    this.sending = true;
    try {
      const stored = await this.ports.send(sent, leaving);
      if (stored.revision >= this.stored.revision) this.stored = stored;
      this.unsent = only(this.unsent, (field, text) => sent[field] !== text);
      this.failures = 0;
      this.changed(undefined);
      this.sendAfter(PAUSE_MS);
    } catch (failure) {
      this.publish(failure);
      this.sendAfter(Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS));
    } finally {
      this.sending = false;
    }
  }

  /** A last attempt. What it cannot send stays in the backup, for the next visit. */
  async close(): Promise<void> {
    await this.flush(true);
    clearTimeout(this.timer);
  }

  private sendAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), milliseconds);
  }

  private changed(failure: unknown): void {
    this.publish(failure);
    const over = Object.fromEntries(
      Object.keys(this.unsent).map((field) => [field, this.stored.fields[field] ?? null]),
    );
    this.ports.backUp(this.state.saving ? { patch: this.unsent, over } : undefined);
  }

  private publish(failure: unknown): void {
    const saving = Object.keys(this.unsent).length > 0;
    this.state = { fields: applyPatch(this.stored.fields, this.unsent), saving, failure };
    for (const listener of this.listeners) listener();
  }
}
