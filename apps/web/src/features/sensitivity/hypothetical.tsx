import type { DesignSubject } from "@priorwork/domain/design";
import { type DraftFields, type DraftPatch, FieldReader, type PlanContext } from "@priorwork/domain/plan";
import { readHypothetical } from "@priorwork/domain/scenarios";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Muted, Row, Stack } from "@/ui/layout";
import { type Draft, DraftContext } from "../editor/editor-context";
import { AsDesigned } from "../editor/form/as-designed";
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
    // A cleared figure stays in the address as a blank, or the draft's would return in its place.
    const blanked = Object.entries(patch).map(([field, text]) => [field, text ?? ""]);
    const next = { ...fields, ...Object.fromEntries(blanked) };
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

export function HypotheticalOutcomes({ form, design }: { form: Draft; design: DesignSubject | undefined }) {
  return (
    <DraftContext value={form}>
      <section className={styles.hypothetical} aria-label="Hypothetical outcomes">
        <Stack gap={1}>
          <h2>Hypothetical outcomes</h2>
          <Muted>
            Try outcomes that might occur, to see how the plan would fare. They are kept only in this page’s
            address. Never type real ones here.
          </Muted>
          <Row>
            <AsDesigned subject={design} />
          </Row>
        </Stack>
        <div>
          <HypotheticalRows />
        </div>
      </section>
    </DraftContext>
  );
}
