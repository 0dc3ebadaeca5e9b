import { useId } from "react";
import { FieldError } from "@/ui/field";
import { NumberInput } from "@/ui/inputs";
import { useDraft } from "../editor-context";
import { RemoveButton } from "./controls";
import styles from "./form.module.css";

type Column = { name: string; label: string; unit?: string };
/** Its numbers are the fields `prefix.name`, for the name of each column. */
type NumberRow = { prefix: string; name: string; onRemove?: () => void };
type NumberRowsProps = { columns: Column[]; rows: NumberRow[]; hideNames?: boolean };

const SHORT_LABELS: Record<string, string> = { "Standard deviation": "SD" };

function RowOfNumbers({
  prefix,
  name,
  onRemove,
  columns,
  hideNames,
}: NumberRow & Omit<NumberRowsProps, "rows">) {
  const { fields, problems, onChange, readOnly } = useDraft();
  const id = useId();
  const cells = columns.map(({ name: column, label }) => {
    const field = `${prefix}.${column}`;
    return { field, label, error: problems.find((problem) => problem.field === field)?.message };
  });
  return (
    <div role="group" aria-label={name}>
      {!hideNames && <span className={styles.rowName}>{name}</span>}
      {cells.map(({ field, label, error }) => (
        <NumberInput
          key={field}
          aria-label={label}
          aria-invalid={error ? true : undefined}
          aria-describedby={error && id + field}
          value={fields[field] ?? ""}
          readOnly={readOnly}
          maxLength={100}
          onChange={({ target }) => onChange({ [field]: target.value })}
        />
      ))}
      {onRemove && <RemoveButton what={name.toLowerCase()} onClick={onRemove} />}
      {cells.map(
        ({ field, label, error }) =>
          error && (
            <div key={field} data-wide>
              <FieldError id={id + field} error={`${label}: ${error}`} />
            </div>
          ),
      )}
    </div>
  );
}

/** A small table of numbers. A cell is too narrow for a message, so each stands under its row. */
export function NumberRows({ columns, rows, hideNames }: NumberRowsProps) {
  const removable = rows.some(({ onRemove }) => onRemove);
  // Three numbers need the whole width, so each row's name goes above them.
  const namesBeside = !hideNames && columns.length < 3;
  const template = [namesBeside && "auto", `repeat(${columns.length}, minmax(0, 1fr))`, removable && "auto"];
  return (
    <div
      className={styles.rows}
      data-names-above={!namesBeside}
      style={{ gridTemplateColumns: template.filter(Boolean).join(" ") }}
    >
      {namesBeside && <span />}
      {columns.map(({ name, label, unit }) => (
        <span key={name}>
          {SHORT_LABELS[label] ?? label}
          {unit && <small title={unit}>{unit}</small>}
        </span>
      ))}
      {rows.map((row) => (
        <RowOfNumbers key={row.prefix} {...row} {...{ columns, hideNames }} />
      ))}
    </div>
  );
}
