"use client";

import { figuresInWords } from "@priorwork/data/steps";
import { parseNumber } from "@priorwork/domain/plan";
import { checkFigures } from "@priorwork/domain/records";
import { TIME_LIMITS } from "@priorwork/stats/schema";
import { Plus, X } from "lucide-react";
import { type ClipboardEvent, useId, useRef } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/ui/button";
import { FieldError } from "@/ui/field";
import { NumberInput } from "@/ui/inputs";
import {
  BLANK_ROW,
  INTERVAL_FIELDS,
  type IntervalField,
  toLists,
  toRows,
  type TypedIntervals,
  withPasted,
} from "./interval-rows";
import styles from "./interval-table.module.css";

const LABELS: TypedIntervals = { cuts: "From", events: "Events", exposure: "Exposure" };

const isNumber = (text: string) => parseNumber(text).problem === undefined;

type IntervalTableProps = {
  label: string;
  /** Of time. */
  unit: string;
  values: Partial<TypedIntervals>;
  onChange: (lists: TypedIntervals) => void;
  errorAt: (field: IntervalField) => string | undefined;
  readOnly?: boolean;
};

/** One arm's events and exposure, with a row for each interval of time. It takes a block of pasted cells. */
export function IntervalTable({ label, unit, values, onChange, errorAt, readOnly }: IntervalTableProps) {
  const id = useId();
  const table = useRef<HTMLDivElement>(null);
  const rows = toRows(values);
  const { value: arm } = checkFigures("arm", "timeToEvent", "current", toLists(rows));

  function change(next: TypedIntervals[], focus?: string) {
    flushSync(() => onChange(toLists(next)));
    if (focus) table.current?.querySelector<HTMLElement>(focus)?.focus();
  }

  const cellsOf = (field: IntervalField) => rows.slice(field === "cuts" ? 1 : 0).map((row) => row[field]);
  const messageAt = (field: IntervalField) =>
    errorAt(field) &&
    `${LABELS[field]}: ${cellsOf(field).includes("") ? "Enter a number in every row." : errorAt(field)}`;

  function cell(row: TypedIntervals, index: number, field: IntervalField) {
    // An error names a column. Its cells that hold no number are the ones at fault, if there are any.
    const isInvalid = errorAt(field) && (!isNumber(row[field]) || cellsOf(field).every(isNumber));
    function paste(event: ClipboardEvent) {
      const text = event.clipboardData.getData("text");
      if (readOnly || !/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      change(withPasted(rows, index, field, text));
    }
    return (
      <NumberInput
        aria-label={LABELS[field]}
        aria-invalid={isInvalid ? true : undefined}
        aria-describedby={isInvalid ? id + field : undefined}
        value={row[field]}
        readOnly={readOnly}
        maxLength={30}
        onChange={({ target }) => change(rows.with(index, { ...row, [field]: target.value }))}
        onPaste={paste}
      />
    );
  }

  return (
    <div ref={table} role="group" aria-label={label} className={styles.intervals}>
      <div className={`${styles.row} ${styles.headings}`}>
        <span>
          {LABELS.cuts} <small>{unit}</small>
        </span>
        <span className={styles.bound}>To</span>
        <span>{LABELS.events}</span>
        <span>
          {LABELS.exposure} <small>{unit && `person-${unit}`}</small>
        </span>
      </div>
      {rows.map((row, index) => (
        <div
          key={index}
          role="group"
          aria-label={`Interval ${index + 1}`}
          className={styles.row}
          data-row={index}
        >
          {index === 0 ? <span className={styles.bound}>0</span> : cell(row, index, "cuts")}
          <span className={styles.bound}>{rows[index + 1]?.cuts ?? "end"}</span>
          {cell(row, index, "events")}
          {cell(row, index, "exposure")}
          {index > 0 && !readOnly && (
            <Button
              variant="ghost"
              size="sm"
              aria-label={`Remove interval ${index + 1}`}
              onClick={() => change(rows.toSpliced(index, 1), `[data-row="${index - 1}"] input`)}
            >
              <X aria-hidden />
            </Button>
          )}
        </div>
      ))}
      {INTERVAL_FIELDS.map((field) => (
        <FieldError key={field} id={id + field} error={messageAt(field)} />
      ))}
      <div className={styles.foot}>
        {!readOnly && rows.length <= TIME_LIMITS.cuts && (
          <Button size="sm" onClick={() => change([...rows, BLANK_ROW], `[data-row="${rows.length}"] input`)}>
            <Plus aria-hidden />
            Add an interval
          </Button>
        )}
        {arm && "cuts" in arm && <span>In all, {figuresInWords(arm)}</span>}
      </div>
    </div>
  );
}
