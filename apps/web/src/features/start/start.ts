import type { DraftPatch } from "@priorwork/domain/plan";

/** A template or a version, as a change to the draft. `notes` say what did not come with it. */
export type Start = { patch: DraftPatch; title: string; notes: string[] };
