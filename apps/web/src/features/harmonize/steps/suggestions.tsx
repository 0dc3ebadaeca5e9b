"use client";

import { type Goal, suggestBaseline, type Suggestion, suggestParticipant } from "@priorwork/data/steps";
import { MOST_CHARACTERISTICS } from "@priorwork/domain/records";
import { useState } from "react";
import { Button } from "@/ui/button";

import { Disclosure } from "@/ui/disclosure";
import { Field, FieldError } from "@/ui/field";
import { Checkbox, Select } from "@/ui/inputs";
import { Muted } from "@/ui/layout";
import { inList } from "@priorwork/domain/wording";
import { useCharacteristics } from "../../covariates/use-characteristics";
import type { Inputs } from "../sheet-fields";
import { useWorkbench } from "../workbench-context";
import { asBaseline, columnsAfter, type Tables } from "./columns";
import { hasGroup } from "./kinds";
import { openSuggestions, withSuggested } from "./open-suggestions";
import styles from "./steps.module.css";

/** What can be filled in beside the steps. */
function useExtras(tables: Tables): { label: string; patch: Partial<Inputs> }[] {
  const { at, sheet } = useWorkbench();
  const { data } = useCharacteristics(at, sheet.baseline.length === 0);
  const columns = columnsAfter(sheet.steps, tables);
  const participant = !sheet.participant && suggestParticipant(columns);
  const known = data?.characteristics.map(({ name }) => name);
  const baseline =
    known && sheet.baseline.length === 0
      ? suggestBaseline(columns, known).slice(0, MOST_CHARACTERISTICS)
      : [];
  return [
    participant && { label: `Identify participants by ${participant}`, patch: { participant } },
    baseline.length > 0 && {
      label: `Take ${inList(baseline.map(({ name }) => name))} as baseline characteristics`,
      patch: { baseline: baseline.map(asBaseline) },
    },
  ].flatMap((extra) => extra || []);
}

type SuggestionsProps = {
  tables: Tables;
  goal: Goal;
  onConfirm: (patch: Partial<Inputs> & Pick<Inputs, "steps">) => void;
};

/** A few questions about the file, whose answers become its steps. */
export function Suggestions({ tables, goal, onConfirm }: SuggestionsProps) {
  const { steps } = useWorkbench().sheet;
  const suggestions = openSuggestions(tables, steps, goal);
  const extras = useExtras(tables);
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const [declined, setDeclined] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<string>();
  if (suggestions.length + extras.length === 0) return null;

  const answerTo = ({ title, isLikely, alternatives }: Suggestion) => {
    const label = answers[title] ?? (isLikely ? alternatives[0]?.label : undefined);
    return alternatives.find((alternative) => alternative.label === label);
  };

  function confirm() {
    const added = suggestions.flatMap((suggestion) => answerTo(suggestion)?.steps ?? []);
    const patches = extras.filter(({ label }) => !declined.includes(label)).map(({ patch }) => patch);
    const next = withSuggested(steps, added);
    setRefusal(undefined);
    if (added.length + patches.length === 0) setRefusal("Choose an answer first.");
    else if (hasGroup(added, "Follow-up") && !hasGroup(next, "Outcome")) setRefusal("Choose the event too.");
    else onConfirm(Object.assign({ steps: next }, ...patches));
  }

  // Once there are steps, it stays open only for a question on which the figures depend.

  const isOpen = steps.length === 0 || suggestions.some(({ otherwise }) => !otherwise);
  return (
    <section className={styles.suggestions} aria-label="Suggestions">
      <Disclosure summary="Suggested by the column names" open={isOpen}>
        <Muted>A name is no proof of a coding: check each answer against the study's documents.</Muted>
        {suggestions.map((suggestion) => (
          <Field
            key={suggestion.title}
            label={suggestion.title}
            hint={suggestion.why}
            className={styles.offer}
          >
            <Select
              value={answerTo(suggestion)?.label ?? ""}
              onChange={({ target }) => {
                setAnswers({ ...answers, [suggestion.title]: target.value });
                setRefusal(undefined);
              }}
            >
              <option value="">{suggestion.otherwise ?? "Not answered"}</option>
              {suggestion.alternatives.map(({ label }) => (
                <option key={label}>{label}</option>
              ))}
            </Select>
          </Field>
        ))}
        {extras.map(({ label }) => (
          <Checkbox
            key={label}
            label={label}
            checked={!declined.includes(label)}
            onChange={({ target }) =>
              setDeclined(target.checked ? declined.filter((other) => other !== label) : [...declined, label])
            }
          />
        ))}
        <div role="alert">
          <FieldError error={refusal} />
        </div>
        <div>
          <Button variant={isOpen ? "primary" : "secondary"} onClick={confirm}>
            Apply these answers
          </Button>
        </div>
      </Disclosure>
    </section>
  );
}
