import {
  type DraftFields,
  type Plan,
  type PlanContext,
  RATIONALE_LABELS,
  rationalesOf,
} from "@priorwork/domain/plan";
import { readScenarios } from "@priorwork/domain/scenarios";
import { methodInWords } from "@priorwork/domain/wording";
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
  /** The page to open next. */
  pathOf?: typeof versionPath;
};

/** What the version will hold beside its primary analysis, and what review will still need. */
function Contents({ fields, plan, context }: { fields: DraftFields; plan: Plan; context: PlanContext }) {
  const scenarios = readScenarios(fields, context);
  const kept = scenarios.filter(({ lapsed }) => !lapsed);
  const missing = [
    ...rationalesOf(plan).flatMap(({ name, text }) => (text === "" ? RATIONALE_LABELS[name] : [])),
    ...kept.flatMap(({ name, rationale }) => (rationale === "" ? `Why the scenario “${name}”` : [])),
  ];
  return (
    <>
      <Muted>
        {methodInWords(plan.model, context.measure)}
        {kept.length > 0 &&
          ` With ${kept.length === 1 ? `one scenario: ${kept[0]?.name}` : `${kept.length} scenarios`}.`}
      </Muted>
      {missing.length > 0 && (
        <Notice title="You can save now, but review will need these reasons">{missing.join("; ")}.</Notice>
      )}
    </>
  );
}

export function SaveVersion({ place, data, fields, plan, cut, pathOf = versionPath }: SaveVersionProps) {
  const trigger = (
    <Button variant="primary" disabled={!plan} title={plan ? undefined : "Complete the marked fields first"}>
      Save version
    </Button>
  );
  if (!plan) return trigger;

  async function submit({ note }: Record<string, string>) {
    const { contextHash } = data;
    const { number, runId } = await api.analysis.saveVersion.mutate({
      ...place,
      fields,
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
      }. If nothing has changed since the last version, that one opens.`}
      trigger={trigger}
      confirm="Save version"
      initial={{ note: "" }}
      submit={submit}
    >
      <Contents fields={fields} plan={plan} context={data.context} />
      <DesignNotice {...{ place, fields, plan }} context={data.context} />
      {data.unblinding && (
        <Notice tone="warning">
          The project is unblinded, so a new version is post hoc. Only what it leaves unchanged from the plan
          in force keeps that plan's label.
        </Notice>
      )}
      <TextareaField name="note" label="What changed" optional />
    </ConfirmDialog>
  );
}
