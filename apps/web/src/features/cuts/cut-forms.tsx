"use client";

import { UNBLINDING_WARNINGS } from "@priorwork/domain/blinding";
import { currentArms } from "@priorwork/domain/plan";
import {
  correctCutInput,
  CORRECTION_REASON_LABELS,
  CUT_KIND_LABELS,
  enterCutInput,
  rulesInWords,
} from "@priorwork/domain/records";
import { capitalize } from "@priorwork/domain/wording";
import { isLifeTable } from "@priorwork/stats/schema";
import type { ReactNode } from "react";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { ButtonLink } from "@/ui/button";
import { Form, FormFooter } from "@/ui/form";
import { CardsField, DayField, SegmentedField, TextareaField } from "@/ui/form-fields";
import { useHoldPage } from "@/ui/hold-page";
import { Columns, Facts } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { FigureFields, figuresAsFields, typedFiguresAt } from "../evidence/figure-fields";
import type { Target } from "../shell/load";
import { type TargetPlace, targetPath } from "../shell/paths";
import type { Cut } from "./cut-panel";
import { UnblindingConsent } from "./unblinding-consent";

type CutFormProps = { place: TargetPlace; targets: Target[]; asCustodian: boolean };

const prefixOf = (targetId: string, arm: string) => `outcomes.${targetId}.${arm}`;

function typedArms(values: FormValues, { id, definition, substanceHash }: Target) {
  const arms = currentArms(definition.endpoint).map((arm) => [
    arm,
    typedFiguresAt(values, prefixOf(id, arm), definition),
  ]);
  return { targetHash: substanceHash, ...Object.fromEntries(arms) };
}

const outcomesOf = (values: FormValues, targets: Target[]) =>
  Object.fromEntries(targets.map((target) => [target.id, typedArms(values, target)]));

/** `cut` is the one being corrected. */
function Outcomes({ targets, cut }: { targets: Target[]; cut?: Cut }) {
  const hasLifeTables = (id: string) =>
    Object.values(cut?.revisions[0]?.outcomes[id]?.current ?? {}).some(isLifeTable);
  return targets.map(({ id, definition }) => (
    <Panel
      key={id}
      title={definition.name}
      description={
        hasLifeTables(id)
          ? "Left blank, its outcomes stay as the files gave them. Figures typed here replace both arms."
          : "Figures that follow the plan's rules. Leave blank whatever this cut does not have."
      }
    >
      <Facts rows={rulesInWords(definition)} />
      {currentArms(definition.endpoint).map((arm) => (
        <FigureFields
          key={arm}
          prefix={prefixOf(id, arm)}
          measure={definition}
          legend={capitalize(arm)}
          hint={arm === "treatment" ? "" : undefined}
        />
      ))}
    </Panel>
  ));
}

function Cutoff({ children }: { children?: ReactNode }) {
  return (
    <Columns>
      {children}
      <DayField name="cutoffDate" label="Data cutoff" optional />
      <div />
    </Columns>
  );
}

/** What entering outcomes does to the blind. */
export function EntryTerms({ asCustodian, unblinds }: { asCustodian: boolean; unblinds: boolean }) {
  return (
    <>
      {unblinds && (
        <UnblindingConsent
          warning={`${UNBLINDING_WARNINGS.entry} To stay blind, have a custodian enter them.`}
        />
      )}
      {asCustodian && (
        <Notice title="This cut will be sealed">
          Until a lead releases it, the team sees only that it exists. Only custodians see its figures.
        </Notice>
      )}
    </>
  );
}

export function Footer({ label, place }: { label: string; place: TargetPlace }) {
  return (
    <FormFooter label={label}>
      <ButtonLink href={targetPath(place, "data")} variant="ghost">
        Cancel
      </ButtonLink>
    </FormFooter>
  );
}

export function EnterCutForm({ place, targets, asCustodian, blind }: CutFormProps & { blind: boolean }) {
  useHoldPage();
  const unblinds = blind && !asCustodian;
  const form = useForm<FormValues>({
    initial: {},
    async submit(values) {
      const typed = {
        ...values,
        ...place,
        outcomes: outcomesOf(values, targets),
        confirmUnblinding: Boolean(values.confirmUnblinding),
      };
      await api.cuts.enter.mutate(checked(enterCutInput, typed));
      return targetPath(place, "data");
    },
  });
  return (
    <Form form={form}>
      <Panel>
        <Cutoff>
          <SegmentedField name="kind" label="Kind of cut" options={optionsOf(CUT_KIND_LABELS)} />
        </Cutoff>
      </Panel>
      <Outcomes targets={targets} />
      <EntryTerms asCustodian={asCustodian} unblinds={unblinds} />
      <Footer
        place={place}
        label={asCustodian ? "Save sealed cut" : unblinds ? "Save and unblind" : "Save cut"}
      />
    </Form>
  );
}

/** Figures that were entered for an earlier definition of a target are left out: they must be entered again. */
function fieldsOf({ revisions: [latest], outdatedTargetIds }: Cut): FormValues {
  const figures = Object.entries(latest?.outcomes ?? {})
    .filter(([id]) => !outdatedTargetIds.includes(id))
    .flatMap(([id, { current }]) =>
      Object.entries(current).flatMap(([name, arm]) =>
        Object.entries(figuresAsFields(prefixOf(id, name), arm)),
      ),
    );
  return { cutoffDate: latest?.cutoffDate ?? "", ...Object.fromEntries(figures) };
}

export function CorrectCutForm({ place, targets, asCustodian, cut }: CutFormProps & { cut: Cut }) {
  useHoldPage();
  const form = useForm({
    initial: fieldsOf(cut),
    async submit(values) {
      const typed = {
        ...values,
        ...place,
        cutId: cut.id,
        baseRevision: cut.revisions.length,
        outcomes: outcomesOf(values, targets),
      };
      await api.cuts.correct.mutate(checked(correctCutInput, typed));
      return targetPath(place, "data");
    },
  });
  return (
    <Form form={form}>
      <Outcomes targets={targets} cut={cut} />
      <Panel>
        <Cutoff />
        <CardsField
          name="reason"
          label="Reason for the correction"
          options={optionsOf(CORRECTION_REASON_LABELS)}
        />
        {!asCustodian && <TextareaField name="note" label="Note" optional />}
      </Panel>
      <Footer place={place} label="Save correction" />
    </Form>
  );
}
