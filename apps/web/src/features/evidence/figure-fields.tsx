import type { Measure } from "@priorwork/domain/plan";
import { figureAsText } from "@priorwork/domain/records";
import { figureFields } from "@priorwork/domain/wording";
import { type Arm, isLifeTable } from "@priorwork/stats/schema";
import { useFormState } from "@/ui/form";
import { TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import type { FormValues } from "@/ui/use-form";
import styles from "./evidence.module.css";
import { INTERVAL_FIELDS } from "./interval-rows";
import { IntervalTable } from "./interval-table";

type FigureFieldsProps = { prefix: string; measure: Measure; legend: string; hint?: string };

const INTERVALS_HINT =
  "Exposure is the time at risk within each interval, summed over participants. " +
  "The intervals must begin at each of the plan's cut points. Cells can be pasted from a spreadsheet.";

function IntervalFields({ prefix, measure }: FigureFieldsProps) {
  const form = useFormState();
  const values = typedFiguresAt(form.values, prefix, measure);
  return (
    <>
      <IntervalTable
        label="Intervals"
        unit={measure.unit}
        values={values}
        errorAt={(name) => form.error(`${prefix}.${name}`)}
        onChange={(lists) => {
          for (const name of INTERVAL_FIELDS) form.set(`${prefix}.${name}`, lists[name]);
        }}
      />
      {/* By these the form knows that their problems are on show. */}
      {INTERVAL_FIELDS.map((name) => (
        <input key={name} type="hidden" name={`${prefix}.${name}`} value={values[name]} />
      ))}
    </>
  );
}

/** One arm's or study's summary figures, in the fields `prefix.events` and so on. */
export function FigureFields(props: FigureFieldsProps) {
  const { prefix, measure, legend } = props;
  const byInterval = measure.endpoint === "timeToEvent";
  const { hint = byInterval && INTERVALS_HINT } = props;
  return (
    <fieldset className={styles.figures}>
      <legend>{legend}</legend>
      {hint && <p>{hint}</p>}
      {byInterval ? (
        <IntervalFields {...props} />
      ) : (
        <Columns>
          {figureFields(measure).map(({ name, label, unit }) => (
            <TextField key={name} name={`${prefix}.${name}`} label={label} unit={unit} data-numeric />
          ))}
        </Columns>
      )}
    </fieldset>
  );
}

export const typedFiguresAt = (values: FormValues, prefix: string, measure: Measure) =>
  Object.fromEntries(figureFields(measure).map(({ name }) => [name, values[`${prefix}.${name}`] ?? ""]));

/** A life table cannot be typed, and gives no fields. */
export const figuresAsFields = (prefix: string, arm: Arm | null | undefined): FormValues =>
  Object.fromEntries(
    Object.entries(arm && !isLifeTable(arm) ? arm : {}).map(([name, figure]) => [
      `${prefix}.${name}`,
      figureAsText(figure),
    ]),
  );
