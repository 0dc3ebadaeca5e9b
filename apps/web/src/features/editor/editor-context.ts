import {
  type DraftFields,
  type DraftPatch,
  type FieldProblem,
  fromPercentText,
  percentUnit,
  type PlanContext,
  shownText,
  toPercentText,
} from "@priorwork/domain/plan";
import type { Display } from "@priorwork/domain/wording";
import type { Result } from "@priorwork/stats/schema";
import { createContext, use, useState } from "react";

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
  /** Whether risks are typed in percent, as the results beside the form show them. */
  percent?: boolean;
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

/** The draft's measure as its form words it. */
export function useDisplay(): Display {
  const { context, percent } = useDraft();
  return { ...context.measure, percent };
}

/** A field's text as the form shows it. */
export function useShownText(): (field: string) => string {
  const [{ fields }, display] = [useDraft(), useDisplay()];
  return (field) => shownText(field, fields[field] ?? "", display);
}

/** `value` and `set` are in the unit that is typed. `held` is the draft's own text. */
export function useDraftField(field: string) {
  const { fields, problems, onChange, readOnly } = useDraft();
  const unit = percentUnit(field, useDisplay());
  const held = fields[field] ?? "";
  // Half-typed text such as "2." would not survive the way to a proportion and back.
  const [typed, setTyped] = useState<string>();
  const inPercent = () =>
    typed !== undefined && fromPercentText(typed) === held ? typed : toPercentText(held);
  function set(text: string) {
    if (unit) setTyped(text);
    onChange({ [field]: unit ? fromPercentText(text) : text });
  }
  return {
    value: unit ? inPercent() : held,
    held,
    percentUnit: unit,
    error: problems.find((problem) => problem.field === field)?.message,
    set,
    readOnly,
  };
}
