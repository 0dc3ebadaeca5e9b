import {
  applyPatch,
  type DraftFields,
  type DraftPatch,
  FieldReader,
  type PlanContext,
} from "@priorwork/domain/plan";
import { readHypothetical } from "@priorwork/domain/scenarios";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Muted } from "@/ui/layout";
import { type Draft, DraftContext } from "../editor/editor-context";
import { HypotheticalRows } from "../editor/form/current-rows";
import { changeAddress } from "./address";
import styles from "./sensitivity.module.css";

const isOutcome = ([field]: [string, string]) => field.startsWith("current.");

/** Outcomes to try. They start as the draft's and are kept in the address alone, so any reader may change them. */
export function useHypothetical(draftFields: DraftFields, context: PlanContext) {
  const address = useSearchParams();
  const [fields, setFields] = useState<DraftFields>(() =>
    Object.fromEntries([...Object.entries(draftFields), ...address].filter(isOutcome)),
  );
  const reader = new FieldReader(fields);
  const current = readHypothetical(reader, context.measure);
  const { problems } = reader;
  function onChange(patch: DraftPatch) {
    const next = applyPatch(fields, patch);
    setFields(next);
    changeAddress(next);
  }
  const form: Draft = {
    context,
    fields,
    typed: fields,
    defaults: {},
    problems,
    onChange,
    readOnly: false,
    recorded: false,
  };
  const caption = current ? "Hypothetical outcomes." : "Prior only: no current data.";
  return { current, caption, isValid: problems.length === 0, form };
}

export function HypotheticalOutcomes({ form }: { form: Draft }) {
  return (
    <section className={styles.hypothetical} aria-label="Hypothetical outcomes">
      <div>
        <h2>Hypothetical outcomes</h2>
        <Muted>
          Try outcomes that might occur, to see how the plan would fare. They are kept only in this page’s
          address. Never type real ones here.
        </Muted>
      </div>
      <div>
        <DraftContext value={form}>
          <HypotheticalRows />
        </DraftContext>
      </div>
    </section>
  );
}
