import type { DraftFields, DraftPatch, FieldProblem, PlanContext } from "@priorwork/domain/plan";
import type { Display } from "@priorwork/domain/wording";
import type { Result } from "@priorwork/stats/schema";
import { createContext, use } from "react";

/** What every part of the form reads. */
export type Draft = {
  context: PlanContext;
  typed: DraftFields;
  defaults: DraftFields;
  /** What was typed, over the defaults. */
  fields: DraftFields;
  problems: FieldProblem[];
  onChange: (patch: DraftPatch) => void;
  readOnly: boolean;
  /** Whether the draft goes on record, and so needs its reasons and the origin of its priors. */
  recorded: boolean;
  /** Whether a field is settled elsewhere, as a scenario leaves some to the primary analysis. */
  hides?: (field: string) => boolean;
};

export const DraftContext = createContext<Draft | undefined>(undefined);
/** Apart from the draft, so that a new result repaints only the parts of the form that quote it. */
export const PreviewContext = createContext<
  { result: Result; display: Display; isStale: boolean } | undefined
>(undefined);

export function useDraft(): Draft {
  const draft = use(DraftContext);
  if (!draft) throw new Error("This control belongs inside an Editor.");
  return draft;
}

export function useDraftField(field: string) {
  const { fields, problems, onChange, readOnly } = useDraft();
  return {
    value: fields[field] ?? "",
    error: problems.find((problem) => problem.field === field)?.message,
    set: (text: string) => onChange({ [field]: text }),
    readOnly,
  };
}
