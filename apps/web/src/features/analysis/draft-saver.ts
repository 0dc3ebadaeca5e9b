import { applyPatch, type DraftFields, type DraftPatch, type Replaceable } from "@priorwork/domain/plan";

const PAUSE_MS = 600;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

export type StoredDraft = { fields: DraftFields; revision: number };
/** A field that was changed both here and elsewhere. `null` is its default. */
export type Clash = { field: string; mine: string | null; theirs: string | null };
export type SaverState = { fields: DraftFields; saving: boolean; clashes: Clash[]; failure?: unknown };

export type Backup = { patch: DraftPatch; over: Replaceable };

export type SaverPorts = {
  /** `leaving` asks for a request that outlives the page. */
  send: (patch: DraftPatch, leaving: boolean, over: Replaceable) => Promise<StoredDraft>;
  backUp: (backup: Backup | undefined) => void;
};

const only = <Value>(record: Record<string, Value>, keep: (field: string, value: Value) => boolean) =>
  Object.fromEntries(Object.entries(record).filter(([field, value]) => keep(field, value)));

/** Shows edits at once, and sends them after a pause, one request at a time, until the server has them. */
export class DraftSaver {
  state: SaverState;
  private unsent: DraftPatch = {};
  private over: Replaceable = {};
  private sending = false;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly listeners = new Set<() => void>();

  constructor(
    private stored: StoredDraft,
    private readonly ports: SaverPorts,
  ) {
    this.state = { fields: stored.fields, saving: false, clashes: [] };
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly edit = (patch: DraftPatch): void => {
    for (const field of Object.keys(patch)) this.over[field] ??= [this.theirs(field)];
    this.unsent = { ...this.unsent, ...patch };
    this.changed(this.state.failure);
    this.sendAfter(PAUSE_MS);
  };

  /** Ends a clash, in favour of this window's text or the other's. */
  readonly settle = (field: string, keep: "mine" | "theirs"): void => {
    this.over[field] = [this.theirs(field)];
    if (keep === "theirs") this.unsent = only(this.unsent, (other) => other !== field);
    this.edit({});
  };

  /** Takes in the server's draft, and the unsent edits of earlier visits. */
  receive(stored: StoredDraft, backups: Backup[] = []): void {
    if (stored.revision > this.stored.revision) this.stored = stored;
    for (const { patch, over } of backups) {
      // That visit's last request may have arrived, so its own text is nobody else's edit.
      for (const [field, text] of Object.entries(patch))
        this.over[field] = [...new Set([...(this.over[field] ?? []), ...(over[field] ?? []), text])];
      this.edit({ ...patch, ...this.unsent });
    }
    this.publish(this.state.failure);
  }

  async flush(leaving = false): Promise<void> {
    clearTimeout(this.timer);
    if (!this.state.saving || (this.sending && !leaving)) return;
    const sent = only(this.unsent, (field) => !this.isClashing(field));
    // The answer may be lost although the server took the edit, and a later edit must still be able to replace it.
    for (const [field, text] of Object.entries(sent))
      this.over[field] = [...new Set([...this.over[field]!, text])];
    this.sending = true;
    try {
      const stored = await this.ports.send(
        sent,
        leaving,
        only(this.over, (field) => field in sent),
      );
      if (stored.revision >= this.stored.revision) this.stored = stored;
      const isTaken = (field: string) => field in sent && sent[field] === (stored.fields[field] ?? null);
      for (const field of Object.keys(sent).filter(isTaken)) this.over[field] = [sent[field] ?? null];
      this.unsent = only(this.unsent, (field, text) => !isTaken(field) || sent[field] !== text);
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

  private theirs(field: string): string | null {
    return this.stored.fields[field] ?? null;
  }

  private isClashing(field: string): boolean {
    const theirs = this.theirs(field);
    return theirs !== this.unsent[field] && !this.over[field]!.includes(theirs);
  }

  private changed(failure: unknown): void {
    this.over = only(this.over, (field) => field in this.unsent);
    this.publish(failure);
    this.ports.backUp(
      Object.keys(this.unsent).length > 0 ? { patch: this.unsent, over: this.over } : undefined,
    );
  }

  private publish(failure: unknown): void {
    const edits = Object.entries(this.unsent);
    const clashes = edits
      .filter(([field]) => this.isClashing(field))
      .map(([field, mine]) => ({ field, mine, theirs: this.theirs(field) }));
    const fields = applyPatch(this.stored.fields, this.unsent);
    this.state = { fields, saving: edits.length > clashes.length, clashes, failure };
    for (const listener of this.listeners) listener();
  }
}
