import { applyPatch, type DraftFields, editsToTake } from "@priorwork/domain/plan";
import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/router";
import type { SaverPorts, StoredDraft } from "../analysis/draft-saver";

type SheetStore = {
  /** The worksheet as last heard of, and as the server has it now. */
  known: () => StoredDraft;
  load: () => Promise<StoredDraft>;
  /** Gives the new revision. Refuses with CONFLICT unless the stored one is `baseRevision`. */
  save: (fields: DraftFields, baseRevision: number, leaving: boolean) => Promise<number>;
};

const isConflict = (error: unknown) => isTRPCClientError<AppRouter>(error) && error.data?.code === "CONFLICT";

/** A worksheet is saved whole. This lays edits over the latest one, except where a colleague's got there first. */
export const sheetSender =
  (store: SheetStore): SaverPorts["send"] =>
  (patch, leaving, over) => {
    async function saveOver(base: StoredDraft): Promise<StoredDraft> {
      const fields = applyPatch(base.fields, editsToTake(base.fields, patch, over));
      try {
        return { fields, revision: await store.save(fields, base.revision, leaving) };
      } catch (error) {
        const latest = isConflict(error) ? await store.load() : base;
        if (latest.revision === base.revision) throw error;
        return saveOver(latest);
      }
    }
    return saveOver(store.known());
  };
