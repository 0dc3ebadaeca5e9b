"use client";

import { chooseVersions, MOST_COLUMNS, USUAL_VERSIONS } from "@priorwork/domain/compare";
import { VERSIONS_PER_PAGE } from "@priorwork/domain/records";
import { ArrowLeftRight, Lock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Select } from "@/ui/inputs";
import type { TargetPlace } from "../shell/paths";
import type { Choice } from "./address";
import styles from "./compare.module.css";
import type { Comparison } from "./types";
import { useChoice } from "./use-choice";

type ChipsProps<Value> = {
  label: string;
  options: { value: Value; text: string; name?: string; title?: string }[];
  chosen: Value[];
  onChange: (chosen: Value[]) => void;
  children?: ReactNode;
};

function Chips<Value extends string | number>({
  label,
  options,
  chosen,
  onChange,
  children,
}: ChipsProps<Value>) {
  const toggled = (value: Value) =>
    options.map((option) => option.value).filter((other) => chosen.includes(other) !== (other === value));
  return (
    <div role="group" aria-label={label} className={styles.chips}>
      <span>{label}</span>
      {options.map(({ value, text, name, title }) => (
        <label key={value} title={title}>
          <input
            type="checkbox"
            aria-label={name}
            checked={chosen.includes(value)}
            aria-disabled={toggled(value).length === 0}
            onChange={() => toggled(value).length > 0 && onChange(toggled(value))}
          />
          {text}
        </label>
      ))}
      {children}
    </div>
  );
}

type ChooserProps = Pick<Comparison, "versions" | "cuts" | "sealedCuts" | "results" | "inForce"> & {
  place: TargetPlace;
  /** With every default written out. */
  choice: Choice;
  scenarios: { id: string; name: string }[];
};

export function Chooser({
  place,
  versions,
  cuts,
  sealedCuts,
  results,
  scenarios,
  inForce,
  ...shown
}: ChooserProps) {
  const { choice, choose, pending } = useChoice(place, shown.choice);
  const { from, to } = choice;
  const numbers = versions.map(({ number }) => number);
  const most = numbers.slice(-MOST_COLUMNS);
  const hasAll = choice.versions?.length === most.length;
  // A long history is offered a page at a time, counted from the newest, beside whatever is chosen.
  const [page, setPage] = useState(0);
  const end = versions.length - page * VERSIONS_PER_PAGE;
  const offered = versions.filter(
    ({ number }, index) =>
      (index < end && index >= end - VERSIONS_PER_PAGE) || choice.versions?.includes(number),
  );
  // Other columns call for a fresh pair.
  const chooseColumns = (columns: Choice) => choose({ ...columns, from: undefined, to: undefined });
  const resultOptions = results.map(({ key, name }) => (
    <option key={key} value={key}>
      {name}
    </option>
  ));
  return (
    <section aria-label="What to compare" aria-busy={pending} className={styles.chooser}>
      <div className={styles.columnChoice}>
        <Chips
          label="Versions"
          options={offered.map(({ number, note }) => ({
            value: number,
            text: number === inForce ? `${number} · plan` : String(number),
            name: `Version ${number}${number === inForce ? " · plan" : ""}`,
            title: note || undefined,
          }))}
          chosen={choice.versions ?? []}
          onChange={(chosen) => chooseColumns({ versions: chosen })}
        >
          {numbers.length > VERSIONS_PER_PAGE && (
            <>
              <Button
                variant="ghost"
                size="sm"
                disabled={end <= VERSIONS_PER_PAGE}
                onClick={() => setPage(page + 1)}
              >
                Earlier
              </Button>
              <Button variant="ghost" size="sm" disabled={page === 0} onClick={() => setPage(page - 1)}>
                Later
              </Button>
            </>
          )}
          {numbers.length > USUAL_VERSIONS && (
            <Button
              variant="ghost"
              size="sm"
              onClick={() =>
                chooseColumns({ versions: hasAll ? chooseVersions(numbers, [], inForce) : most })
              }
            >
              {hasAll
                ? `Latest ${USUAL_VERSIONS}`
                : most.length < numbers.length
                  ? `Latest ${MOST_COLUMNS}`
                  : "All"}
            </Button>
          )}
        </Chips>
        <Chips
          label="Data"
          options={cuts.map(({ key, name }) => ({ value: key, text: name }))}
          chosen={choice.cuts ?? []}
          onChange={(chosen) => chooseColumns({ cuts: chosen })}
        >
          {sealedCuts.map((name) => (
            <small key={name}>
              <Lock aria-hidden /> {name} is sealed
            </small>
          ))}
        </Chips>
      </div>
      {results.length > 1 && (
        <div className={styles.pairChoice}>
          <Field label="From">
            <Select
              value={from ?? shown.choice.from}
              onChange={({ target: { value } }) => choose({ from: value, to: value === to ? from : to })}
            >
              {resultOptions}
            </Select>
          </Field>
          <Button
            variant="ghost"
            aria-label="Swap them"
            title="Swap them"
            onClick={() => choose({ from: to, to: from })}
          >
            <ArrowLeftRight aria-hidden />
          </Button>
          <Field label="To">
            <Select
              value={to ?? shown.choice.to}
              onChange={({ target: { value } }) => choose({ to: value, from: value === from ? to : from })}
            >
              {resultOptions}
            </Select>
          </Field>
          {scenarios.length > 0 && (
            <Field label="Scenario">
              <Select value={choice.scenario} onChange={({ target }) => choose({ scenario: target.value })}>
                {scenarios.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </Select>
            </Field>
          )}
        </div>
      )}
    </section>
  );
}
