"use client";

import { harmonizeSummary } from "@priorwork/domain/harmonization";
import type { Measure } from "@priorwork/domain/plan";
import {
  checkInput,
  checksFor,
  DECISION_LABELS,
  DECISIONS,
  problemsUnder,
  saveSourceInput,
} from "@priorwork/domain/records";
import { api } from "@/trpc/client";
import { InputProblems } from "@/trpc/problems";
import { Button, ButtonLink } from "@/ui/button";
import { Form, FormFooter, useFormState } from "@/ui/form";
import { CardsField, TextareaField, TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { useForm } from "@/ui/use-form";
import type { Target } from "../shell/load";
import { type TargetPlace, targetPath } from "../shell/paths";
import { CheckFields } from "./check-fields";
import { FigureFields } from "./figure-fields";
import { type Entry, entryOf, field, fieldsOf, type Source, whyClosed } from "./source-entry";
import { StepsApplied } from "./steps-applied";

type PartProps = { entry: Entry; measure: Measure };

function Study({ entry, measure }: PartProps) {
  const isBreakdown = Object.values(entry.findings).some(({ verdict }) => verdict === "breakdown");
  const subject = measure.endpoint === "effect" ? "Treatment effect" : "Control arm";
  return (
    <Panel title="The study">
      <Columns min="wide">
        <TextField
          name="name"
          label="Study name"
          hint="Short enough for a plot, such as its acronym and year."
        />
        <TextField
          name="registryNumber"
          label="Registry number"
          optional
          hint="Keeps one study from counting twice."
        />
      </Columns>
      <TextareaField name="citation" label="Citation" optional rows={1} />
      <FigureFields
        prefix={field("figures")}
        measure={measure}
        legend={`${subject}, ${isBreakdown ? "in the published breakdown" : "as published"}`}
      />
      {isBreakdown && (
        <FigureFields
          prefix={field("overallFigures")}
          measure={measure}
          legend="The whole study"
          hint="Optional. The breakdown is reconciled against these figures."
        />
      )}
    </Panel>
  );
}

function Decision({ entry, measure }: PartProps) {
  const form = useFormState();
  const steps = harmonizeSummary(measure.endpoint, { ...entry, decision: null }).value?.steps ?? [];
  const options = DECISIONS.map((value) => {
    const closed = whyClosed(value, entry, measure);
    const { label, description } = DECISION_LABELS[value];
    return {
      value,
      label,
      description: closed ?? description,
      disabled: Boolean(closed) && value !== entry.decision,
    };
  });
  return (
    <Panel
      title="The decision"
      description="Only a decided source can reach a model. No discount, however small, gets around that."
      actions={
        entry.decision && (
          <Button size="sm" variant="ghost" onClick={() => form.set(field("decision"), "")}>
            Leave undecided
          </Button>
        )
      }
    >
      <StepsApplied steps={steps} measure={measure} />
      <CardsField name={field("decision")} label="Decision" hideLabel options={options} />
      <TextareaField name={field("reason")} label="Reason for the decision" />
    </Panel>
  );
}

export function SourceForm({
  place,
  target,
  source,
}: {
  place: TargetPlace;
  target: Target;
  source?: Source;
}) {
  const { definition } = target;
  const evidence = targetPath(place, "evidence");
  const form = useForm({
    initial: source ? fieldsOf(source, target.substanceHash) : {},
    async submit(values) {
      const typed = entryOf(values, definition);
      const harmonization = { targetId: target.id, targetHash: target.substanceHash, ...typed };
      const input = checkInput(saveSourceInput, {
        ...values,
        projectId: place.projectId,
        sourceId: source?.id,
        harmonization,
      });
      // Both kinds of problem at once, so that one attempt shows everything that is wrong.
      const broken = problemsUnder(
        "harmonization",
        harmonizeSummary(definition.endpoint, typed).problems ?? [],
      );
      if (input.problems || broken.length > 0)
        throw new InputProblems([...(input.problems ?? []), ...broken]);
      await api.sources.save.mutate(input.value);
      return evidence;
    },
  });
  const entry = entryOf(form.values, definition);
  return (
    <Form form={form}>
      <Study entry={entry} measure={definition} />
      <Panel
        title="The checks"
        description="Compare the study with the target. To borrow, each needs a finding and its evidence."
        flush
      >
        {checksFor(definition.endpoint).map((check) => (
          <CheckFields
            key={check}
            check={check}
            verdict={entry.findings[check]?.verdict}
            target={definition}
          />
        ))}
      </Panel>
      <Decision entry={entry} measure={definition} />
      <FormFooter label={entry.decision ? "Save source" : "Save as undecided"}>
        <ButtonLink href={evidence} variant="ghost">
          Cancel
        </ButtonLink>
      </FormFooter>
    </Form>
  );
}
