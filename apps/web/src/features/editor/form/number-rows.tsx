import { useId } from "react";
import { FieldError } from "@/ui/field";
import { NumberInput } from "@/ui/inputs";
import { useDraft, useDraftField } from "../editor-context";
import { RemoveButton } from "./controls";
import styles from "./form.module.css";

type Column = { name: string; label: string; unit?: string };
/** Its numbers are the fields `prefix.name`, for the name of each column. */
type NumberRow = { prefix: string; name: string; onRemove?: () => void };
type NumberRowsProps = { columns: Column[]; rows: NumberRow[]; hideNames?: boolean };

const SHORT_LABELS: Record<string, string> = { "Standard deviation": "SD" };

function Cell({ field, label, errorId }: { field: string; label: string; errorId?: string }) {
  const { value, set, readOnly } = useDraftField(field);
  return (
    <NumberInput
      aria-label={label}
      aria-invalid={errorId ? true : undefined}
      aria-describedby={errorId}
      value={value}
      readOnly={readOnly}
      maxLength={100}
      onChange={({ target }) => set(target.value)}
    />
  );
}

function RowOfNumbers({
  prefix,
  name,
  onRemove,
  columns,
  hideNames,
}: NumberRow & Omit<NumberRowsProps, "rows">) {
  const { problems } = useDraft();
  const id = useId();
  const cells = columns.map(({ name: column, label }) => {
    const field = `${prefix}.${column}`;
    return { field, label, error: problems.find((problem) => problem.field === field)?.message };
  });
  return (
    <div role="group" aria-label={name}>
      {!hideNames && <span className={styles.rowName}>{name}</span>}
      {cells.map(({ field, label, error }) => (
        <Cell key={field} {...{ field, label }} errorId={error && id + field} />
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
