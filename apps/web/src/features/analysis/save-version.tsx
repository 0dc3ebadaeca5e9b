import { hasDesign } from "@priorwork/domain/design";
import {
  type DraftFields,
  type DraftPatch,
  type Plan,
  RATIONALE_LABELS,
  rationalesOf,
} from "@priorwork/domain/plan";
import { TEXT_LIMITS } from "@priorwork/domain/records";
import { type DraftScenario, readScenarios, scenarioField } from "@priorwork/domain/scenarios";
import { inPercent, methodInWords, sizeInWords } from "@priorwork/domain/wording";
import { type ComponentProps, useState } from "react";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { TextareaField } from "@/ui/form-fields";
import { Muted } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { DesignNotice } from "../design/design-notice";
import type { TargetPlace } from "../shell/paths";
import type { Cut } from "./cut-section";
import type { EditorData } from "./use-saved-draft";
import { versionPath } from "./version-list";

type SaveVersionProps = {
  place: TargetPlace;
  data: EditorData;
  fields: DraftFields;
  plan?: Plan;
  cut?: Cut;
  onEdit: (patch: DraftPatch) => void;
  /** The page to open next. */
  pathOf?: typeof versionPath;
};

/** The reasons that review will need and the draft lacks, each with its field. */
function missingReasons(plan: Plan, scenarios: DraftScenario[]) {
  return [
    ...rationalesOf(plan).flatMap(({ name, text }) =>
      text === "" ? { field: `rationale.${name}`, label: RATIONALE_LABELS[name] } : [],
    ),
    ...(plan.whyBorrow || plan.model.borrowing.method === "none"
      ? []
      : [{ field: "whyBorrow", label: "Why borrowing is needed" }]),
    ...scenarios.flatMap(({ id, name, rationale }) =>
      rationale === "" ? { field: scenarioField(id, "rationale"), label: `Why the scenario “${name}”` } : [],
    ),
  ];
}

/** What the version will hold beside its primary analysis, and what review will still need. */
function Contents({ place, fields, plan, context }: ComponentProps<typeof DesignNotice>) {
  const kept = readScenarios(fields, context).filter(({ lapsed }) => !lapsed);
  // As the dialog opened: saving puts the reasons into the draft, and they must not vanish before it closes.
  const [missing] = useState(() => missingReasons(plan, kept));
  const { planned } = plan.model;
  const isSizeGuessed =
    !hasDesign(fields) && !Object.keys(fields).some((field) => field.startsWith("planned."));
  return (
    <>
      <Muted>
        {methodInWords(plan.model, inPercent(context.measure))}
        {kept.length > 0 &&
          ` With ${kept.length === 1 ? `one scenario: ${kept[0]?.name}` : `${kept.length} scenarios`}.`}
      </Muted>
      <DesignNotice {...{ place, fields, plan, context }} />
      {planned && isSizeGuessed && (
        <Muted>
          Its planned size is {sizeInWords(planned, context.measure)}, as in a typical earlier study. Give
          your own under Prior checks, or on the Design screen.
        </Muted>
      )}
      {missing.length > 0 && (
        <Notice title="Review will ask for these reasons">
          Give them now, or save another version later.
        </Notice>
      )}
      {missing.map(({ field, label }) => (
        <TextareaField key={field} name={field} label={label} maxLength={TEXT_LIMITS.text} optional />
      ))}
    </>
  );
}

export function SaveVersion({
  place,
  data,
  fields,
  plan,
  cut,
  onEdit,
  pathOf = versionPath,
}: SaveVersionProps) {
  const trigger = (
    <Button variant="primary" disabled={!plan} title={plan ? undefined : "Complete the marked fields first"}>
      Save version
    </Button>
  );
  if (!plan) return trigger;

  async function submit({ note, ...typed }: Record<string, string>) {
    const reasons = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim() !== ""));
    if (Object.keys(reasons).length > 0) onEdit(reasons);
    const { contextHash } = data;
    const { number, runId } = await api.analysis.saveVersion.mutate({
      ...place,
      fields: { ...fields, ...reasons },
      note,
      contextHash,
      cutId: cut?.id,
    });
    return pathOf(place, number, runId);
  }

  return (
    <ConfirmDialog
      title="Save a version"
      description={`A version never changes. The server computes and stores its result ${
        cut ? `on “${cut.name}”` : "for the prior alone, without any hypothetical outcomes"
      }.${data.versions.length > 0 ? " If nothing has changed since the last version, that one opens." : ""}`}
      trigger={trigger}
      confirm="Save version"
      initial={{ note: "" }}
      submit={submit}
    >
      <Contents {...{ place, fields, plan }} context={data.context} />
      {data.unblinding && (
        <Notice tone="warning">
          The project is unblinded, so a new version is post hoc. Only what it leaves unchanged from the plan
          in force keeps that plan's label.
        </Notice>
      )}
      <TextareaField name="note" label={data.versions.length > 0 ? "What changed" : "Note"} optional />
    </ConfirmDialog>
  );
}
