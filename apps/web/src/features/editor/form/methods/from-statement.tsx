import { FieldReader, type FieldProblem, toField } from "@priorwork/domain/plan";
import { distanceScale } from "@priorwork/domain/wording";
import { precisionFor } from "@priorwork/stats/calibrate";
import { use, useState } from "react";
import { Button } from "@/ui/button";
import { Field, FieldError } from "@/ui/field";
import { NumberInput } from "@/ui/inputs";
import type { StatementControl } from "@priorwork/domain/methods";
import { PreviewContext, useDisplay, useDraft } from "../../editor-context";
import styles from "../form.module.css";
import { Group } from "../section";

export function FromStatement({ field: setting, valueFor, centreOf, words }: StatementControl) {
  const preview = use(PreviewContext);
  const { context, onChange, readOnly, problems: draftProblems } = useDraft();
  const { endpoint } = context.measure;
  // Hazards differ by interval, so their statement is of a ratio, which needs no centre.
  const isRatio = endpoint === "timeToEvent";
  const distance = distanceScale(useDisplay());
  const isComplete = draftProblems.every(({ field }) => field === setting);
  const centre = isRatio ? 0 : isComplete && preview ? (centreOf(preview.result) ?? undefined) : undefined;
  const [typed, setTyped] = useState({ probability: "95", within: "" });
  const [problems, setProblems] = useState<FieldProblem[]>([]);
  if (readOnly) return null;

  function apply() {
    const reader = new FieldReader(typed);
    const [percent, within] = [
      Number(reader.number("probability").value),
      Number(reader.number("within").value),
    ];
    if (!(percent >= 1 && percent < 100)) reader.refuse("probability", "Must be from 1 to below 100.");
    const least = isRatio ? 1 : 0;
    if (!(within > least)) reader.refuse("within", `Must be above ${least}.`);
    if (endpoint === "binary" && within >= distance.factor)
      reader.refuse("within", `Must be below ${distance.factor}.`);
    if (centre === undefined)
      reader.refuse(
        "",
        isComplete
          ? "Wait for the result, which this starts from."
          : "First complete the marked fields: this starts from the history.",
      );
    if (centre !== undefined && reader.problems.length === 0) {
      const statement = {
        centre,
        probability: percent / 100,
        ...(isRatio
          ? { endpoint: "effect" as const, within: Math.log(within) }
          : { endpoint, within: within / distance.factor }),
      };
      const precision = reader.validate(reader.number("within"), () => precisionFor(statement));
      if (precision !== undefined) onChange({ [setting]: toField(valueFor(precision), 4) });
    }
    setProblems(reader.problems);
  }

  const errorOf = (name: string) => problems.find(({ field }) => field === name)?.message;
  const input = (name: keyof typeof typed, label: string, unit: string) => (
    <Field label={label} unit={unit} error={errorOf(name)}>
      <NumberInput
        value={typed[name]}
        onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
      />
    </Field>
  );
  return (
    <details className={styles.backwards}>
      <summary>Set it from a clinical statement</summary>
      <form action={apply}>
        <Group legend={words.claim}>
          {input("probability", words.probability, "%")}
          {isRatio ? input("within", "Within a factor of", "") : input("within", "Within", distance.unit)}
          <FieldError error={errorOf("")} />
          <Button type="submit" size="sm">
            {words.action}
          </Button>
        </Group>
      </form>
    </details>
  );
}
