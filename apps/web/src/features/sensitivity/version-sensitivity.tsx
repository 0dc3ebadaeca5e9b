"use client";

import { whoMay } from "@priorwork/domain/access";
import { cutCaption } from "@priorwork/domain/wording";
import type { CurrentData } from "@priorwork/stats/schema";
import { useSearchParams } from "next/navigation";
import { api } from "@/trpc/client";
import { ButtonLink } from "@/ui/button";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";
import { useForm } from "@/ui/use-form";
import { PendingRun } from "../analysis/pending-run";
import type { EditorData } from "../analysis/use-saved-draft";
import { captionIn } from "../labels/of-analysis";
import { LabelBadge } from "../labels/label-badge";
import { Omitted } from "../labels/omitted";
import type { TargetPlace } from "../shell/paths";
import { DRAFT, sensitivityPath } from "./address";
import { chooseOption, optionsOf, type Version } from "./choose-run";
import { SensitivityHeader } from "./header";
import { HypotheticalOutcomes, useHypothetical } from "./hypothetical";
import { dataMarks, type Subject } from "./subject";
import { LiveViews, Views } from "./views";
import { useRun } from "./workers";

type VersionSensitivityProps = { place: TargetPlace; data: EditorData; version: Version };

function NotRun({
  place,
  version,
  cut,
}: Omit<VersionSensitivityProps, "data"> & { cut: { id: string; name: string } }) {
  const { number, permissions } = version;
  const form = useForm({
    initial: {},
    async submit() {
      const { runId } = await api.analysis.runVersion.mutate({ ...place, number, cutId: cut.id });
      return sensitivityPath(place, number, runId);
    },
  });
  return (
    <Panel>
      <Form form={form}>
        <EmptyState
          title={`Version ${number} has not been run on “${cut.name}”`}
          action={permissions.runVersion && <SubmitButton>Run and store</SubmitButton>}
        >
          The server computes every scenario and keeps the result.{" "}
          {!permissions.runVersion && whoMay("runVersion")}
        </EmptyState>
        <FormProblems />
      </Form>
    </Panel>
  );
}

/** A saved version: its stored run on a data cut, or a preview of it on hypothetical outcomes. */
export function VersionSensitivity({ place, data, version }: VersionSensitivityProps) {
  const { number, plan, context, permissions } = version;
  const options = optionsOf(version);
  const chosen = chooseOption(options, useSearchParams());
  const { stored, unfinished, notRun } = chosen;
  const tried = useHypothetical(data.draft.fields, context);

  const { label, scenarioLabels, omitted } = stored?.labels ?? version;
  const labels = { label, scenarioLabels, omitted };
  const subjectOn = (
    kind: string,
    caption: string,
    cut?: Parameters<typeof dataMarks>[0],
    current?: CurrentData,
  ): Subject => ({
    plan,
    context,
    current,
    labels,
    caption: `${captionIn(`Version ${number}`, labels)}. ${caption}`,
    marks: [{ text: `Version ${number}, ${kind}` }, ...dataMarks(cut, current)],
  });
  const isTried = !stored && !unfinished && !notRun;
  const run = useRun(
    isTried && tried.isValid ? subjectOn("live preview", tried.caption, undefined, tried.current) : undefined,
  );
  const actions = permissions.edit && (
    <ButtonLink size="sm" href={sensitivityPath(place, DRAFT)}>
      {plan.scenarios.length > 1 ? "Edit in the draft" : "Add scenarios in the draft"}
    </ButtonLink>
  );
  return (
    <>
      <SensitivityHeader data={data} version={number} choices={options} chosen={chosen} />
      {(unfinished || notRun) && <LabelBadge label={label} explained />}
      <Omitted {...version} />
      {version.isOutdated && (
        <Notice tone="warning">
          The target or a source has changed since. This version keeps what it pinned.
        </Notice>
      )}
      {stored?.cut && (
        <Views
          subject={subjectOn(
            "stored result",
            cutCaption(stored.cut),
            stored.cut,
            stored.current ?? undefined,
          )}
          figures={{ ...stored, curves: stored.tippingCurves }}
          hypothetical={false}
          version={number}
          actions={actions}
        />
      )}
      {unfinished && (
        <PendingRun key={unfinished.id} place={place} run={unfinished} mayRun={permissions.runVersion} />
      )}
      {notRun && <NotRun {...{ place, version }} cut={notRun} />}
      {isTried && (
        <>
          {!plan.model.regression && (
            <HypotheticalOutcomes
              form={tried.form}
              design={plan.design && { plan, design: plan.design, context }}
            />
          )}
          <LiveViews run={run} hypothetical version={number} actions={actions} />
        </>
      )}
    </>
  );
}
