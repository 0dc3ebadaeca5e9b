"use client";

import { whoMay } from "@priorwork/domain/access";
import { draftDesign } from "@priorwork/domain/design";
import {
  compilePlan,
  type DraftFields,
  FieldReader,
  hasCovariates,
  type PlanContext,
} from "@priorwork/domain/plan";
import { readHypothetical } from "@priorwork/domain/scenarios";
import { cutCaption } from "@priorwork/domain/wording";
import { useSearchParams } from "next/navigation";
import { useMemo, useState } from "react";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { CovariatesSection } from "../covariates/covariates-section";
import { PlannedWeights } from "../covariates/planned-weights";
import { useAdjustedFit } from "../covariates/use-adjusted-fit";
import { useLogTries } from "../cuts/use-log-tries";
import { Editor } from "../editor/editor";
import { BorrowingSection } from "../editor/form/borrowing-section";
import { ChecksSection } from "../editor/form/checks-section";
import { DraftInput } from "../editor/form/controls";
import { PriorsSection } from "../editor/form/priors-section";
import { Section } from "../editor/form/section";
import { SuccessSection } from "../editor/form/success-section";
import { TimesSection } from "../editor/form/times-section";
import { UndoButtons } from "../editor/undo-buttons";
import { fitRequest, useFit } from "../editor/use-fit";
import { usePercent } from "../editor/use-percent";
import { draftCaption } from "../labels/wording";
import type { TargetPlace } from "../shell/paths";
import type { Start } from "../start/start";
import { StartFrom } from "../start/start-from";
import { StartNotice } from "../start/start-notice";
import { BasisNotice } from "./basis-notice";
import { chooseCut, type Cut, CutSection } from "./cut-section";
import { DataChanges } from "./data-changes";
import { PagedVersions } from "./paged-versions";
import { SaveState, SaveTrouble } from "./save-state";
import { SaveVersion } from "./save-version";
import { SourcesSection } from "./sources-section";
import { type EditorData, useSavedDraft } from "./use-saved-draft";

function readPreview(fields: DraftFields, context: PlanContext, cut: Cut | undefined, label: string) {
  const { measure } = context;
  const { plan, problems: planProblems = [] } = compilePlan(fields, context);
  const reader = new FieldReader(fields);
  const current = cut ? cut.current : hasCovariates(fields) ? undefined : readHypothetical(reader, measure);
  const problems = [...planProblems, ...reader.problems];
  if (!plan || problems.length > 0) return { plan, problems };
  const caption = `${label} ${current && !cut ? "Hypothetical outcomes." : cutCaption(cut)}`;
  return { plan, problems, request: fitRequest(plan, context, current, caption) };
}

type AnalysisEditorProps = { place: TargetPlace; accountId: string; initial: EditorData };

export function AnalysisEditor({ place, accountId, initial }: AnalysisEditorProps) {
  const { data, draft, settle, edits, edit: onChange } = useSavedDraft(place, accountId, initial);
  const { context, cuts, versions, permissions } = data;
  const [percent, setPercent] = usePercent();
  const [start, setStart] = useState<Start>();
  const address = useSearchParams();
  const cut = chooseCut(cuts, address.get("cut"));
  const label = draftCaption(data.unblinding !== null);
  const { plan, problems, request } = useMemo(
    () => readPreview(draft.fields, context, cut, label),
    [draft.fields, context, cut, label],
  );

  const design = useMemo(() => draftDesign(draft.fields, plan, context), [draft.fields, plan, context]);

  const fit = useFit(request);
  const adjusted = useAdjustedFit({
    place,
    context,
    plan,
    cut,
    fields: draft.fields,
    caption: request?.caption,
  });
  useLogTries(place, cut?.id, request && !fit.problems && !adjusted ? [plan] : []);
  const basisProblem = problems.find(({ field }) => field === "basis");

  return (
    <>
      <PageHeader
        eyebrow={data.target.definition.name}
        title="Analysis"
        actions={
          <>
            {permissions.edit && <SaveState {...draft} />}
            {permissions.edit && <UndoButtons history={edits} />}
            {permissions.edit && (
              <StartFrom
                {...{ place, context }}
                fields={draft.fields}
                onStart={(next) => {
                  onChange(next.patch);
                  setStart(next);
                }}
              />
            )}
            {versions[0] && <ButtonLink href="#versions">Versions ({versions[0].number})</ButtonLink>}
            {permissions.edit && (
              <SaveVersion
                {...{ place, data, cut }}
                plan={fit.problems ? undefined : plan}
                fields={draft.fields}
                onEdit={onChange}
              />
            )}
          </>
        }
      />
      {!permissions.edit && !data.archived && (
        <Notice>You can read this draft, but not change it. {whoMay("edit")}</Notice>
      )}
      {start && <StartNotice start={start} fields={draft.fields} onDismiss={() => setStart(undefined)} />}
      <DataChanges place={place} data={data} />
      {basisProblem && (
        <BasisNotice
          message={basisProblem.message}
          typed={draft.fields}
          measure={context.measure}
          onChange={permissions.edit ? onChange : undefined}
        />
      )}
      <SaveTrouble draft={draft} settle={settle} sources={context.sources} />
      <Editor
        {...{ context, problems, fit, adjusted, onChange, percent }}
        typed={draft.fields}
        onPercentChange={setPercent}
        readOnly={!permissions.edit}
        recorded
        above={
          !cut &&
          hasCovariates(draft.fields) && (
            <PlannedWeights {...{ place, context, plan }} of={{ fields: draft.fields }} />
          )
        }
      >
        <BorrowingSection />
        <SourcesSection place={place} unusable={data.unusableSources} />
        <CovariatesSection place={place} />
        <CutSection
          {...{ cuts, cut, design }}
          unavailableCuts={data.unavailableCuts}
          onChoose={(id) => history.replaceState(null, "", `?cut=${id}`)}
        />
        <TimesSection />
        <SuccessSection />
        <PriorsSection />
        <ChecksSection />
        <Section
          title="Protocol and advice"
          topic="protocol"
          startsOpen={address.get("open") === "protocol"}
          gist={draft.fields.protocolVersion}
          owns={/^(whyBorrow|protocolVersion|regulatoryAdvice)/}
        >
          <DraftInput field="whyBorrow" kind="paragraph" label="Why borrowing is needed" optional />
          <DraftInput field="protocolVersion" kind="line" label="Protocol version" optional />
          <DraftInput field="regulatoryAdvice" kind="paragraph" label="Regulatory advice" optional />
        </Section>
      </Editor>
      <PagedVersions place={place} versions={versions} />
    </>
  );
}
