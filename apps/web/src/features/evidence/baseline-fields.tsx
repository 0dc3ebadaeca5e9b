"use client";

import type { BaselineSummary } from "@priorwork/data/steps";
import { MOST_CHARACTERISTICS } from "@priorwork/domain/records";
import { Plus, X } from "lucide-react";
import { Button } from "@/ui/button";
import { useFormState } from "@/ui/form";
import { TextField } from "@/ui/form-fields";
import { Row } from "@/ui/layout";
import { BLANK_LINE, linesAsFields, linesOf, type TypedLine, typedLinesAt } from "./baseline-entry";
import styles from "./evidence.module.css";

function Line({
  at,
  line,
  number,
  onRemove,
}: {
  at: string;
  line: TypedLine;
  number: number;
  onRemove: () => void;
}) {
  return (
    <fieldset className={styles.line} data-kind={line.kind} aria-label={`Baseline line ${number}`}>
      <TextField name={`${at}.name`} label="Characteristic" />
      {line.kind === "mean" ? (
        <>
          <TextField name={`${at}.mean`} label="Mean" data-numeric />
          <TextField name={`${at}.sd`} label="SD" data-numeric />
        </>
      ) : (
        <>
          <TextField name={`${at}.value`} label="Category" />
          <TextField name={`${at}.count`} label="Number in it" data-numeric />
        </>
      )}
      <TextField name={`${at}.n`} label={line.kind === "mean" ? "Measured in" : "Out of"} data-numeric />
      <Button variant="ghost" aria-label={`Remove line ${number}`} onClick={onRemove}>
        <X aria-hidden />
      </Button>
    </fieldset>
  );
}

const keyOf = ({ name, value }: TypedLine) => `${name}\n${value}`.toLowerCase();

type BaselineFieldsProps = {
  prefix: string;
  /** The other side's characteristics. They are paired by name, so taking these over saves misspelling them. */
  counterpart: { name: string; baseline: BaselineSummary[] };
};

/** Baseline figures as a publication's first table gives them, in the fields `prefix.0.mean` and so on. */
export function BaselineFields({ prefix, counterpart }: BaselineFieldsProps) {
  const form = useFormState();
  const lines = typedLinesAt(form.values, prefix);
  const others = new Map(linesOf(counterpart.baseline).map((line) => [keyOf(line), line]));
  for (const line of lines) others.delete(keyOf(line));
  const unlisted = Array.from(others.values(), ({ kind, name, value }) => ({
    ...BLANK_LINE,
    kind,
    name,
    value,
  }));

  function replace(next: TypedLine[]) {
    const ended = [...next.slice(0, MOST_CHARACTERISTICS), BLANK_LINE];
    for (const [name, text] of Object.entries(linesAsFields(prefix, ended))) form.set(name, text);
  }
  const adder = (label: string, added: TypedLine[]) => (
    <Button
      size="sm"
      disabled={lines.length >= MOST_CHARACTERISTICS}
      onClick={() => replace([...lines, ...added])}
    >
      <Plus aria-hidden />
      {label}
    </Button>
  );

  return (
    <>
      {lines.map((line, index) => (
        <Line
          key={index}
          at={`${prefix}.${index}`}
          line={line}
          number={index + 1}
          onRemove={() => replace(lines.toSpliced(index, 1))}
        />
      ))}
      <Row>
        {adder("Add a mean", [{ ...BLANK_LINE, kind: "mean" }])}
        {adder("Add a category", [{ ...BLANK_LINE, kind: "share" }])}
        {unlisted.length > 0 && adder(`Add those of ${counterpart.name}`, unlisted)}
      </Row>
    </>
  );
}
