"use client";

import { HOURS_IN } from "@priorwork/data/steps";
import {
  CONTRAST_LABELS,
  DIRECTION_LABELS,
  ENDPOINT_LABELS,
  HANDLINGS,
  isTimeUnit,
  measurementOf,
  substanceOf,
  TARGET_FIELD_LABELS,
  type TargetDefinition,
  targetDefinition,
} from "@priorwork/domain/records";
import { ENDPOINT_KINDS, ENDPOINT_OPTIONS, type EndpointKind } from "@priorwork/stats/schema";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { ButtonLink } from "@/ui/button";
import { RadioCards } from "@/ui/choices";
import { Disclosure } from "@/ui/disclosure";
import { Field } from "@/ui/field";
import { Form, FormFooter, useFormState } from "@/ui/form";
import { SegmentedField, SelectField, TextareaField, TextField } from "@/ui/form-fields";
import { Help } from "@/ui/help";
import { useHoldPage } from "@/ui/hold-page";
import { Columns, Muted } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { projectPath, type TargetPlace, targetPath } from "../shell/paths";

const named = (name: keyof TargetDefinition) => ({ name, label: TARGET_FIELD_LABELS[name] });

const UNIT_HINTS: Partial<Record<EndpointKind, string>> = {
  count: "Of exposure, such as patient-years.",
  continuous: "Of the measurement, such as mmHg.",
  effect: "Of the estimate, such as log hazard ratio.",
};

const CUTOFF_HINT =
  "When it is assessed: a time, such as day 30, or words where there is no fixed one, such as " +
  "end of treatment, or whole follow-up for a rate or a time to event.";

const CENSORING_HINT =
  "A time at which everyone's follow-up is censored, such as 5 years, or words that leave it whole, such as end of follow-up.";

const HAZARD_DIRECTIONS = optionsOf({ lower: "Lower hazard", higher: "Higher hazard" });

function TimeFields() {
  return (
    <Columns min="wide">
      <SegmentedField
        {...named("better")}
        hint="Lower for death or progression, higher for recovery. Arms are compared by the hazard ratio."
        options={HAZARD_DIRECTIONS}
      />
      <SelectField name="unit" label="Unit of time" hint="Times in files are converted to it.">
        <option value="">Choose a unit</option>
        {Object.keys(HOURS_IN).map((unit) => (
          <option key={unit}>{unit}</option>
        ))}
      </SelectField>
    </Columns>
  );
}

export function MeasureFields() {
  const form = useFormState();
  const endpoint = ENDPOINT_KINDS.find((kind) => kind === form.values.endpoint) ?? "binary";
  const { contrasts } = ENDPOINT_OPTIONS[endpoint];

  function chooseEndpoint(kind: EndpointKind) {
    form.set("endpoint", kind);
    const keepsContrast = ENDPOINT_OPTIONS[kind].contrasts.some((name) => name === form.values.contrast);
    if (!keepsContrast) form.set("contrast", ENDPOINT_OPTIONS[kind].contrasts[0] ?? "");
    if (kind === "timeToEvent" && !isTimeUnit(form.values.unit ?? "")) form.set("unit", "");
  }

  return (
    <Panel title="How it is measured">
      <Field label={TARGET_FIELD_LABELS.endpoint} error={form.error("endpoint")}>
        <RadioCards
          name="endpoint"
          value={endpoint}
          onValueChange={chooseEndpoint}
          options={ENDPOINT_KINDS.map((value) => ({ value, ...ENDPOINT_LABELS[value] }))}
        />
      </Field>
      {endpoint === "timeToEvent" ? (
        <TimeFields />
      ) : (
        <Columns min="wide">
          <SegmentedField {...named("better")} options={optionsOf(DIRECTION_LABELS)} />
          {contrasts.length > 1 && (
            <SegmentedField
              {...named("contrast")}
              help={<Help on="Contrast" />}
              hint="Treatment against control."
              options={contrasts.map((value) => ({ value, label: CONTRAST_LABELS[value] }))}
            />
          )}
          {UNIT_HINTS[endpoint] && <TextField {...named("unit")} optional hint={UNIT_HINTS[endpoint]} />}
        </Columns>
      )}
    </Panel>
  );
}

const handlings = HANDLINGS.map((handling) => <option key={handling}>{handling}</option>);

function RuleFields() {
  const { endpoint, lostBeforeCutoff } = useFormState().values;
  return (
    <Panel
      title="Rules for the current trial's data"
      description="Every version pins them, and a data cut's steps must follow them."
    >
      <TextareaField
        {...named("analysisSet")}
        optional
        rows={1}
        hint="One criterion a line, such as: took at least one dose. With none, nobody in the arms compared can be excluded."
      />
      {endpoint === "binary" ? (
        <Columns min="wide">
          <SelectField {...named("missingOutcomes")} hint="Participants with no recorded outcome.">
            {handlings}
          </SelectField>
          <SelectField
            {...named("lostBeforeCutoff")}
            hint={
              lostBeforeCutoff === "Left out"
                ? "Leaving them out keeps others' early events, and so inflates the risk."
                : "Participants whose follow-up ends early, with no event."
            }
          >
            {handlings}
          </SelectField>
        </Columns>
      ) : (
        <Muted>
          {endpoint === "timeToEvent"
            ? "Participants are censored when last seen, or at the cutoff. Those with no recorded status or time are left out."
            : "Participants whose outcome is missing are left out."}
        </Muted>
      )}
    </Panel>
  );
}

function TargetFields({ unfolded }: { unfolded?: boolean }) {
  const isTimed = useFormState().values.endpoint === "timeToEvent";
  return (
    <>
      <Panel title="What is estimated">
        <TextField {...named("name")} hint="A short name, such as 30-day mortality." />
        <TextareaField {...named("population")} rows={1} hint="Who the result is about." />
        <Columns min="wide">
          <TextareaField {...named("outcome")} rows={1} hint="What counts, and by which criteria." />
          <TextField {...named("cutoff")} hint={isTimed ? CENSORING_HINT : CUTOFF_HINT} />
        </Columns>
        <Disclosure summary="Treatment, coding, time origin and intercurrent events" open={unfolded}>
          <Columns min="wide">
            <TextareaField {...named("treatment")} optional hint="The treatment and its comparator." />
            <TextareaField
              {...named("coding")}
              optional
              hint="What each value means, missing ones included."
            />
            <TextareaField
              {...named("timeOrigin")}
              optional
              hint="When the clock starts, such as randomization."
            />
            <TextareaField
              {...named("intercurrentEvents")}
              help={<Help on="Intercurrent events" />}
              optional
              hint="How rescue therapy, withdrawal and the like are handled."
            />
          </Columns>
        </Disclosure>
      </Panel>
      <MeasureFields />
      <RuleFields />
    </>
  );
}

export function NewTargetForm({ projectId, isFirst }: { projectId: string; isFirst: boolean }) {
  const form = useForm({
    initial: {
      endpoint: "binary",
      contrast: "difference",
      missingOutcomes: "Left out",
      lostBeforeCutoff: "Left out",
    },
    async submit(values) {
      const { id: targetId } = await api.targets.create.mutate({
        projectId,
        ...checked(targetDefinition, values),
      });
      return targetPath({ projectId, targetId }, isFirst ? "evidence/new" : "evidence");
    },
  });
  return (
    <Form form={form}>
      <TargetFields />
      <FormFooter label="Create target" />
    </Form>
  );
}

const differs = (saved: FormValues, typed: FormValues) =>
  Object.entries(saved).some(([name, value]) => typed[name]?.trim() !== value);

export function EditTargetForm({
  place,
  target,
  revision,
}: {
  place: TargetPlace;
  target: TargetDefinition;
  revision: number;
}) {
  const back = projectPath(place.projectId, "targets");
  useHoldPage();
  const form = useForm({
    initial: target,
    async submit(values) {
      await api.targets.update.mutate({
        ...place,
        baseRevision: revision,
        ...checked(targetDefinition, values),
      });
      return back;
    },
  });
  const reopens = differs(substanceOf(target), form.values);
  return (
    <Form form={form}>
      <TargetFields unfolded />
      {reopens && (
        <Notice tone="warning" role="status" title="This change reopens the target's harmonizations">
          No source can be borrowed from until it has been checked against the new definition and decided
          again.
          {differs(measurementOf(target), form.values) &&
            " Outcomes already entered for this target must be entered again."}{" "}
          {form.values.unit !== target.unit &&
            "Figures typed in the draft are not converted to the new unit, so check them. "}
          Saved versions stay as they are.
        </Notice>
      )}
      <FormFooter label={reopens ? "Save and reopen harmonizations" : "Save changes"}>
        <ButtonLink href={back} variant="ghost">
          Cancel
        </ButtonLink>
      </FormFooter>
    </Form>
  );
}
