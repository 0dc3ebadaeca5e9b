import { applyPatch, type DraftFields, type DraftPatch } from "@priorwork/domain/plan";
import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/router";
import type { StoredDraft } from "../analysis/draft-saver";

/** A colleague has changed a part of the worksheet that has also been changed here. */
export class Clash extends Error {
  constructor(
    readonly theirs: StoredDraft,
    readonly fields: string[],
  ) {
    super("A colleague has changed this too.");
  }
}

export type SheetStore = {
  load: () => Promise<StoredDraft>;
  /** Refuses with CONFLICT unless the stored revision is `baseRevision`. */
  save: (fields: DraftFields, baseRevision: number, leaving: boolean) => Promise<StoredDraft>;
};

const isConflict = (error: unknown) => isTRPCClientError<AppRouter>(error) && error.data?.code === "CONFLICT";

/** Saves edits over the worksheet that they were made on, or over a later one that changed other parts only. */
export class SheetSender {
  constructor(
    public base: StoredDraft,
    private readonly store: SheetStore,
  ) {}

  adopt(later: StoredDraft): void {
    this.base = later;
  }

  readonly send = async (patch: DraftPatch, leaving: boolean): Promise<StoredDraft> => {
    const { base, store } = this;
    try {
      return (this.base = await store.save(applyPatch(base.fields, patch), base.revision, leaving));
    } catch (error) {
      if (!isConflict(error)) throw error;
      const theirs = await store.load();
      if (theirs.revision === base.revision) throw error;
      const isClashing = (field: string) =>
        theirs.fields[field] !== base.fields[field] && (theirs.fields[field] ?? null) !== patch[field];
      const clashing = Object.keys(patch).filter(isClashing);
      if (clashing.length > 0) throw new Clash(theirs, clashing);
      this.base = theirs;
      return this.send(patch, leaving);
    }
  };
}
