"use client";

import { countOf } from "@priorwork/data/steps";
import { Segmented } from "@/ui/choices";
import { Disclosure } from "@/ui/disclosure";
import { Field, FieldError } from "@/ui/field";
import { Checkbox, Select } from "@/ui/inputs";
import { Columns, Muted } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { describeColumn } from "../../uploads/column-words";
import { BoundsControl, NO_BOUNDS } from "./bounds-control";
import { CodePicker } from "./code-picker";
import { ColumnSelect } from "./column-select";
import { type ColumnChoice, columnsOf, findChoice, isMeasurement, sameName } from "./columns";
import { ColumnControl, MissingCodes, NameControl } from "./controls";
import { PartList } from "./part-list";
import { useStep } from "./step-context";
import styles from "./steps.module.css";
import { asCodes, asText, type Fields } from "./typed-step";

const RULES = { in: "Only some codes", notIn: "All but some", range: "A range" };

const blankRule = (rule: string): Fields => ({
  ...NO_BOUNDS,
  in: rule === "in" ? [] : undefined,
  notIn: rule === "notIn" ? [] : undefined,
  missing: undefined,
});

export function RestrictForm() {
  const { values, change, columns, errorAt } = useStep();
  const name = asText(values.column);
  const column = findChoice(columns, name);
  const rule = values.in ? "in" : values.notIn ? "notIn" : "range";

  function pick(picked: string) {
    const next = findChoice(columns, picked);
    change({ ...blankRule(next && isMeasurement(next) ? "range" : "in"), column: picked || undefined });
  }

  return (
    <>
      <Columns min="wide">
        <Field label="Column" error={errorAt("column")} hint={column && describeColumn(column)}>
          <ColumnSelect columns={columns} value={name} onChange={({ target }) => pick(target.value)} />
        </Field>
        {name && (
          <Field label="Keep">
            <Segmented
              options={optionsOf(RULES)}
              value={rule}
              onValueChange={(next) => change(blankRule(next))}
            />
          </Field>
        )}
      </Columns>
      {rule === "in" && (
        <CodePicker lists={{ in: "Keep", missing: "Unknown" }} otherwise="Leave out" blank="Unknown" />
      )}
      {rule === "notIn" && (
        <CodePicker
          lists={{ notIn: "Leave out", missing: "Unknown" }}
          otherwise="Keep"
          otherwiseAt={0}
          blank="Unknown"
        />
      )}
      {name && rule === "range" && (
        <>
          <BoundsControl />
          <Columns min="wide">
            <MissingCodes />
          </Columns>
        </>
      )}
    </>
  );
}

export const SplitForm = () => (
  <>
    <ColumnControl
      field="column"
      label="Column of the arm"
      resets={{ control: [], treatment: [], other: undefined }}
    />
    <CodePicker lists={{ control: "Control", treatment: "Treatment", other: "Another arm" }} blank="No arm" />
  </>
);

function JoinedColumns({ offered }: { offered: ColumnChoice[] }) {
  const { values, change, errorAt } = useStep();
  const taken = values.columns ? asCodes(values.columns).map(String) : offered.map(({ name }) => name);
  const toggle = (name: string, isOn: boolean) =>
    change({ columns: [...taken.filter((other) => !sameName(other, name)), ...(isOn ? [name] : [])] });
  return (
    <>
      <Disclosure summary={`Takes ${taken.length} of its ${countOf(offered.length, "column")}`}>
        <Muted>A column whose name is already in use can be taken only with a prefix.</Muted>
        <div className={styles.checks}>
          {offered.map(({ name, label }) => (
            <Checkbox
              key={name}
              label={name}
              hint={label}
              checked={taken.some((other) => sameName(other, name))}
              onChange={({ target }) => toggle(name, target.checked)}
            />
          ))}
        </div>
        <NameControl field="prefix" label="Prefix for their names" optional />
      </Disclosure>
      <FieldError error={errorAt("columns")} />
    </>
  );
}

export function JoinForm() {
  const { values, change, columns, tables, errorAt } = useStep();
  const table = asText(values.table);
  const theirs = columnsOf(tables.others[table], table);
  const otherKey = asText(values.otherKey ?? values.key);
  const names = Object.keys(tables.others);

  function pick(picked: string) {
    const unused = columnsOf(tables.others[picked], picked).filter(({ name }) => !findChoice(columns, name));
    change({
      table: picked || undefined,
      columns: unused.map(({ name }) => name),
      otherKey: undefined,
      where: undefined,
    });
  }

  return (
    <>
      <Columns>
        <Field label="File" error={errorAt("table")} hint={names.length === 0 && "Add a second file above."}>
          <Select value={table} onChange={({ target }) => pick(target.value)}>
            <option value="">Choose a file</option>
            {[...new Set([...names, table])].filter(Boolean).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
        <ColumnControl field="key" label="Key here" />
        <Field label="Key there" error={errorAt("otherKey")}>
          <ColumnSelect
            columns={theirs}
            value={otherKey}
            onChange={({ target }) => change({ otherKey: target.value || undefined })}
          />
        </Field>
      </Columns>
      {theirs.length > 0 && (
        <>
          <PartList
            list="where"
            noun="Filter"
            add="Use only some of its rows"
            blank={{ in: [] }}
            columns={theirs}
          >
            <ColumnControl field="column" label="Column" resets={{ in: [] }} />
            <CodePicker lists={{ in: "Use" }} otherwise="Skip" blank="Skipped" />
          </PartList>
          <JoinedColumns offered={theirs.filter(({ name }) => !sameName(name, otherKey))} />
        </>
      )}
    </>
  );
}
