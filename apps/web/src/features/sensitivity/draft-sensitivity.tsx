"use client";

import { draftDesign } from "@priorwork/domain/design";
import { compilePlan, hasCovariates } from "@priorwork/domain/plan";
import { type DraftScenario, readScenarios, type ScenarioRow } from "@priorwork/domain/scenarios";
import { cutCaption } from "@priorwork/domain/wording";
import { useSearchParams } from "next/navigation";
import { useMemo } from "react";
import { ButtonLink } from "@/ui/button";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { chooseCut } from "../analysis/cut-section";
import { DataChanges } from "../analysis/data-changes";
import { SaveState, SaveTrouble } from "../analysis/save-state";
import { SaveVersion } from "../analysis/save-version";
import { type EditorData, useSavedDraft } from "../analysis/use-saved-draft";
import { useLogTries } from "../cuts/use-log-tries";
import { UndoButtons } from "../editor/undo-buttons";
import { draftCaption } from "../labels/wording";
import { type TargetPlace, targetPath } from "../shell/paths";
import { addressWith, DRAFT } from "./address";
import { choiceOf, HYPOTHETICAL, SensitivityHeader } from "./header";
import { HypotheticalOutcomes, useHypothetical } from "./hypothetical";
import { AddScenarios, ScenarioActions, useFocusOnReturn } from "./scenario-actions";
import { ScenarioEditor } from "./scenario-editor";
import { dataMarks, type Mark } from "./subject";
import { LiveViews } from "./views";
import { useRun } from "./workers";

function unreadyRow({ id, name, problems, lapsed }: DraftScenario): ScenarioRow {
  return {
    id,
    name: name || "Unnamed scenario",
    status: problems ? "failed" : "inapplicable",
    reason: problems?.[0]?.message ?? lapsed,
    estimate: "–",
    interval: "–",
    probabilities: [],
    changesDecision: false,
    borrowed: "–",
    conflict: "–",
    inConflict: false,
  };
}

type DraftSensitivityProps = { place: TargetPlace; accountId: string; initial: EditorData };

/** The draft's scenarios, to edit and to preview. */
export function DraftSensitivity({ place, accountId, initial }: DraftSensitivityProps) {
  const { data, draft, settle, edit, edits } = useSavedDraft(place, accountId, initial);
  const { context, cuts, permissions } = data;
  const { fields } = draft;
  const address = useSearchParams();
  const cut = chooseCut(cuts, address.get("cut"));
  const tried = useHypothetical(initial.draft.fields, context);
  const { plan, problems } = useMemo(() => compilePlan(fields, context), [fields, context]);
  const scenarios = useMemo(() => readScenarios(fields, context), [fields, context]);

  const current = cut ? cut.current : tried.current;
  const caption = `${draftCaption(data.unblinding !== null)} ${cut ? cutCaption(cut) : tried.caption}`;
  const marks: Mark[] = [
    { text: "Draft: live preview, not stored", tone: "accent" },
    ...dataMarks(cut, current),
  ];
  if (data.unblinding) marks.push({ text: "Post hoc: the project is unblinded", tone: "warning" });
  const saveState = permissions.edit && (
    <>
      <SaveState {...draft} />
      <UndoButtons history={edits} />
    </>
  );
  const opened = scenarios.find(({ id, kind }) => id === address.get("scenario") && kind !== "fixed");
  useFocusOnReturn(opened !== undefined);
  const whole = plan && { ...plan, scenarios: scenarios.flatMap(({ scenario }) => scenario ?? []) };
  const unready = scenarios.filter(({ scenario }) => !scenario).map(unreadyRow);
  const needsRows = hasCovariates(fields);
  const isReady = !opened && (cut !== undefined || tried.isValid || needsRows);
  const run = useRun(
    whole && isReady ? { plan: whole, context, current, caption, marks, unready } : undefined,
  );
  const shown = opened ? [opened.scenario] : whole && !needsRows ? [whole, ...whole.scenarios] : [];
  useLogTries(
    place,
    cut?.id,
    shown.filter((analysis) => !analysis?.model.regression),
  );
  if (plan && opened) {
    return (
      <>
        <SaveTrouble draft={draft} settle={settle} />
        <ScenarioEditor
          key={opened.id}
          primary={plan}
          draft={opened}
          {...{ place, data, fields, cut, current, caption, saveState }}
          onEdit={edit}
        />
      </>
    );
  }

  const editing = { fields, context, onEdit: edit };
  return (
    <>
      <SensitivityHeader
        data={data}
        version={DRAFT}
        choices={[...cuts.toReversed().map(choiceOf), HYPOTHETICAL]}
        chosen={cut ? choiceOf(cut) : HYPOTHETICAL}
      >
        {saveState}
        {permissions.edit && (
          <SaveVersion
            {...{ place, data, cut, fields }}
            onEdit={edit}
            plan={run.problems ? undefined : plan}
            pathOf={(_, number, runId) =>
              addressWith({ version: String(number), run: runId ?? null, cut: null })
            }
          />
        )}
      </SensitivityHeader>
      <DataChanges place={place} data={data} />
      <SaveTrouble draft={draft} settle={settle} />
      {whole && !cut && !needsRows && (
        <HypotheticalOutcomes form={tried.form} design={draftDesign(fields, plan, context)} />
      )}
      {whole ? (
        <LiveViews
          run={run}
          hypothetical={!cut}
          actions={permissions.edit && <AddScenarios count={scenarios.length} {...editing} />}
          actionsFor={(id) =>
            permissions.edit && (
              <ScenarioActions
                place={place}
                scenario={scenarios.find((each) => each.id === id)}
                {...editing}
              />
            )
          }
        />
      ) : (
        <Panel>
          <EmptyState
            title="The primary analysis is incomplete"
            action={<ButtonLink href={targetPath(place, "analysis")}>Open the analysis</ButtonLink>}
          >
            Every scenario is a change to it, so it comes first. {problems?.[0]?.message}
          </EmptyState>
        </Panel>
      )}
    </>
  );
}
