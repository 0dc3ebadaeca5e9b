"use client";

import { type Step, stepInWords, type Suggestion, suggestJoin, suggestSteps } from "@priorwork/data/steps";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Select } from "@/ui/inputs";
import { Row } from "@/ui/layout";
import type { Goal } from "./add-step";
import { columnsAfter, sameName, type Tables } from "./columns";
import { KINDS } from "./kinds";
import styles from "./steps.module.css";
import { asParts, asText, type Fields, type TypedStep } from "./typed-step";

const columnOf = (step: Fields) => asText(step.column ?? step.time);
const inWords = (steps: Step[]) => steps.map(stepInWords).join(" ");

function suits({ step }: Step, { endpoint, byArm }: Goal): boolean {
  if (step === "split") return byArm;
  if (step === "continuous") return endpoint === "continuous";
  if (step === "survival") return endpoint === "timeToEvent";
  return step === "restrict" || endpoint === "binary" || endpoint === "timeToEvent";
}

/** Those that suit the goal, and that the steps have not already dealt with. */
export function openSuggestions(tables: Tables, steps: TypedStep[], goal: Goal): Suggestion[] {
  const used = steps.flatMap((step) => [step, ...asParts(step.where)]).map(columnOf);
  const hasOutcome = steps.some(({ step }) => KINDS[step].group === "Outcome");
  const isDone = (step: Step) =>
    used.some((name) => sameName(name, columnOf(step))) ||
    (hasOutcome && KINDS[step.step].group === "Outcome");
  const isEarly = ({ step }: Step) => KINDS[step].group === "Follow-up" && !hasOutcome;
  const columns = columnsAfter(steps, tables).map(({ name, values = [] }) => ({ name, values }));
  const joins = Object.entries(tables.others).flatMap(([name, other]) => {
    const isJoined = steps.some(({ table }) => table === name);
    const join = other && !isJoined && suggestJoin({ columns }, other, name);
    return join ? { ...join, title: `Join ${name}` } : [];
  });
  const others = suggestSteps({ columns }, goal.timeline ?? goal.window).suggestions.flatMap((suggestion) => {
    const alternatives = suggestion.alternatives.filter((added) => added.every((step) => suits(step, goal)));
    const all = alternatives.flat();
    return all.length === 0 || all.some(isDone) || all.some(isEarly) ? [] : { ...suggestion, alternatives };
  });
  return [...joins, ...others];
}

/** Who is in the analysis is settled ahead of the outcome, so that the flow's later counts are of them alone. */
export function withSuggested(steps: TypedStep[], added: Step[]): TypedStep[] {
  const choosesRows = added.every(({ step }) => step === "restrict" || step === "split");
  const lastJoin = steps.findLastIndex(({ step }) => step === "join");
  const outcome = steps.findIndex(({ step }) => KINDS[step].group === "Outcome");
  return steps.toSpliced(choosesRows && outcome > lastJoin ? outcome : steps.length, 0, ...added);
}

type OfferProps = { suggestion: Suggestion; onConfirm: (steps: Step[]) => void; onDismiss: () => void };

function Offer({ suggestion: { title, why, alternatives }, onConfirm, onDismiss }: OfferProps) {
  const [picked, setPicked] = useState("");
  const [isAsked, setAsked] = useState(false);
  const chosen =
    alternatives.length === 1 ? alternatives[0] : picked ? alternatives[Number(picked)] : undefined;
  const confirm = () =>
    chosen
      ? onConfirm(chosen.map((step) => ({ ...step, reason: `Confirmed suggestion: ${why}` })))
      : setAsked(true);
  return (
    <div className={styles.offer} role="group" aria-label={`Suggestion: ${title}`}>
      <p>
        <strong>{title}.</strong> {why}
      </p>
      {chosen && alternatives.length === 1 ? (
        <blockquote>{inWords(chosen)}</blockquote>
      ) : (
        <Field label={title} hideLabel error={isAsked && !chosen ? "Choose one first." : undefined}>
          <Select value={picked} onChange={({ target }) => setPicked(target.value)}>
            <option value="">Choose one of {alternatives.length}</option>
            {alternatives.map((steps, index) => (
              <option key={index} value={index}>
                {inWords(steps)}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Row gap={1}>
        <Button size="sm" onClick={confirm}>
          Confirm
        </Button>
        <Button size="sm" variant="ghost" onClick={onDismiss}>
          Dismiss
        </Button>
      </Row>
    </div>
  );
}

export function Suggestions({
  suggestions,
  onConfirm,
}: Pick<OfferProps, "onConfirm"> & { suggestions: Suggestion[] }) {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const offered = suggestions.filter(({ title }) => !dismissed.includes(title));
  if (offered.length === 0) return null;
  return (
    <section className={styles.suggestions} aria-label="Suggestions">
      <h3>Suggested by the column names</h3>
      <p>A name is no proof of a coding. Confirm each against the study's documents.</p>
      {offered.map((suggestion) => (
        <Offer
          key={suggestion.title}
          {...{ suggestion, onConfirm }}
          onDismiss={() => setDismissed([...dismissed, suggestion.title])}
        />
      ))}
    </section>
  );
}
