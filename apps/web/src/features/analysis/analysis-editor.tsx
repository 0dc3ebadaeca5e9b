"use client";

import { whoMay } from "@priorwork/domain/access";
import {
  basisOf,
  compilePlan,
  type DraftFields,
  type DraftPatch,
  FieldReader,
  type PlanContext,
  readCurrent,
  toAnalysis,
} from "@priorwork/domain/plan";
import { cutCaption } from "@priorwork/domain/wording";
import { useSearchParams } from "next/navigation";
import { useCallback, useMemo, useState } from "react";
import { problemsOf } from "@/trpc/problems";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { Editor } from "../editor/editor";
import { BorrowingSection } from "../editor/form/borrowing-section";
import { ChecksSection } from "../editor/form/checks-section";
import { DraftInput } from "../editor/form/controls";
import { PriorsSection } from "../editor/form/priors-section";
import { Section } from "../editor/form/section";
import { SuccessSection } from "../editor/form/success-section";
import type { TargetPlace } from "../shell/paths";
import styles from "./analysis.module.css";
import { BasisNotice } from "./basis-notice";
import { type Cut, CutSection, NO_CUT } from "./cut-section";
import { SaveState } from "./save-state";
import { SaveVersion } from "./save-version";
import { SourcesSection } from "./sources-section";
import { type EditorData, useSavedDraft } from "./use-saved-draft";
import { VersionList } from "./version-list";

function readPreview(fields: DraftFields, context: PlanContext, cut: Cut | undefined) {
  const { measure } = context;
  const { plan, problems: planProblems = [] } = compilePlan(fields, context);
  const reader = new FieldReader(fields);
  const current = cut ? cut.current : readCurrent(reader, measure.endpoint);
  const problems = [...planProblems, ...reader.problems];
  if (!plan || problems.length > 0) return { plan, problems };
  const caption = current && !cut ? "Hypothetical outcomes." : cutCaption(cut);
  return { plan, problems, request: { analysis: toAnalysis(plan, context, current), measure, caption } };
}

type AnalysisEditorProps = { place: TargetPlace; accountId: string; initial: EditorData };

export function AnalysisEditor({ place, accountId, initial }: AnalysisEditorProps) {
  const { data, draft, edit } = useSavedDraft(place, accountId, initial);
  const { context, cuts, versions, permissions } = data;
  const [percent, setPercent] = useState(false);
  const cutId = useSearchParams().get("cut");
  const cut = cutId === NO_CUT ? undefined : (cuts.find(({ id }) => id === cutId) ?? cuts.at(-1));
  const { plan, problems, request } = useMemo(
    () => readPreview(draft.fields, context, cut),
    [draft.fields, context, cut],
  );

  const firstBasis = "basis" in draft.fields ? undefined : basisOf(context.measure);
  const onChange = useCallback(
    (patch: DraftPatch) => edit(firstBasis ? { basis: firstBasis, ...patch } : patch),
    [edit, firstBasis],
  );
  const basisProblem = problems.find(({ field }) => field === "basis");

  return (
    <>
      <PageHeader
        eyebrow={data.target.definition.name}
        title="Analysis"
        actions={
          <>
            {permissions.edit && <SaveState saving={draft.saving} failure={draft.failure} />}
            {versions.length > 0 && <ButtonLink href="#versions">Versions ({versions.length})</ButtonLink>}
            {permissions.edit && <SaveVersion {...{ place, data, plan, cut }} fields={draft.fields} />}
          </>
        }
      />
      {!permissions.edit && <Notice>You can read this draft, but not change it. {whoMay("edit")}</Notice>}
      {basisProblem && (
        <BasisNotice
          message={basisProblem.message}
          typed={draft.fields}
          measure={context.measure}
          onChange={permissions.edit ? onChange : undefined}
        />
      )}
      {draft.failure !== undefined && (
        <div className={styles.failure}>
          <Notice tone="danger" role="alert" title="Your latest edits are kept only in this browser">
            {problemsOf(draft.failure)[0]?.message}
          </Notice>
        </div>
      )}
      <Editor
        {...{ context, problems, request, onChange, percent }}
        typed={draft.fields}
        onPercentChange={setPercent}
        readOnly={!permissions.edit}
        recorded
      >
        <BorrowingSection />
        <SourcesSection place={place} unusable={data.unusableSources} />
        <CutSection
          {...{ cuts, cut }}
          unavailableCuts={data.unavailableCuts}
          onChoose={(id) => history.replaceState(null, "", `?cut=${id}`)}
        />
        <SuccessSection />
        <PriorsSection />
        <ChecksSection />
        <Section
          title="Protocol and advice"
          gist={draft.fields.protocolVersion}
          owns={/^(protocolVersion|regulatoryAdvice)/}
        >
          <DraftInput field="protocolVersion" kind="line" label="Protocol version" optional />
          <DraftInput field="regulatoryAdvice" kind="paragraph" label="Regulatory advice" optional />
        </Section>
      </Editor>
      <VersionList place={place} versions={versions} unblindedAt={data.unblinding?.at} />
    </>
  );
}
