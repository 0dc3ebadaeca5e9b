import { importMixture, LONGEST_MIXTURE } from "@priorwork/domain/plan";
import { type ChangeEvent, useRef, useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Textarea } from "@/ui/inputs";
import { Row } from "@/ui/layout";
import { useDraft } from "../../editor-context";
import styles from "../form.module.css";
import { Aside } from "../section";

export function ImportMixture() {
  const { fields, context, onChange, readOnly, hides } = useDraft();
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState<{ problem?: string }>();
  const picker = useRef<HTMLInputElement>(null);
  if (readOnly) return null;

  function take(json: string) {
    const { patch, problem } = importMixture(json, fields, context.measure);
    if (patch) onChange(Object.fromEntries(Object.entries(patch).filter(([field]) => !hides?.(field))));
    setOutcome({ problem });
  }
  async function takeFile({ target }: ChangeEvent<HTMLInputElement>) {
    // One character more than is allowed is enough to refuse a large file without reading it.
    const json = await target.files?.[0]?.slice(0, LONGEST_MIXTURE + 1).text();
    target.value = "";
    if (json !== undefined) take(json);
  }
  return (
    <details className={styles.backwards}>
      <summary>Import from RBesT</summary>
      <form action={() => take(text)} className={styles.group}>
        <Field
          label="Mixture JSON"
          hint="As write_mix_json writes it. If it is robust already, leave “Robust mixture” off."
          error={outcome?.problem}
        >
          <Textarea value={text} spellCheck={false} onChange={({ target }) => setText(target.value)} />
        </Field>
        <Row>
          <Button type="submit" size="sm">
            Import
          </Button>
          <Button size="sm" onClick={() => picker.current?.click()}>
            Choose a file…
          </Button>
          <input
            ref={picker}
            type="file"
            accept=".json,application/json"
            hidden
            onChange={(event) => void takeFile(event)}
          />
        </Row>
        <div role="status">
          {outcome && !outcome.problem && <Aside>Imported: its components are above.</Aside>}
        </div>
      </form>
    </details>
  );
}
