import type { Measure } from "@priorwork/domain/plan";
import { figureFields } from "@priorwork/domain/wording";
import type { Arm } from "@priorwork/stats/schema";
import { TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import type { FormValues } from "@/ui/use-form";
import styles from "./evidence.module.css";

type FigureFieldsProps = { prefix: string; measure: Measure; legend: string; hint?: string };

/** One arm's or study's summary figures, in the fields `prefix.events` and so on. */
export function FigureFields({ prefix, measure, legend, hint }: FigureFieldsProps) {
  return (
    <fieldset className={styles.figures}>
      <legend>{legend}</legend>
      {hint && <p>{hint}</p>}
      <Columns>
        {figureFields(measure).map(({ name, label, unit }) => (
          <TextField key={name} name={`${prefix}.${name}`} label={label} unit={unit} data-numeric />
        ))}
      </Columns>
    </fieldset>
  );
}

export const typedFiguresAt = (values: FormValues, prefix: string, measure: Measure) =>
  Object.fromEntries(figureFields(measure).map(({ name }) => [name, values[`${prefix}.${name}`] ?? ""]));

export const figuresAsFields = (prefix: string, arm: Arm | null | undefined): FormValues =>
  Object.fromEntries(
    Object.entries(arm ?? {}).map(([name, figure]) => [`${prefix}.${name}`, String(figure)]),
  );
