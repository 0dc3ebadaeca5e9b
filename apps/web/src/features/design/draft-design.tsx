"use client";

import { whoMay } from "@priorwork/domain/access";
import { designDefaults, hasDesign, pointedTo, readDesign, withLandmark } from "@priorwork/domain/design";
import {
  compilePlan,
  type DraftFields,
  type FieldProblem,
  type PlanContext,
  shownProblem,
} from "@priorwork/domain/plan";
import { useMemo } from "react";
import { ButtonLink } from "@/ui/button";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";
import { DataChanges } from "../analysis/data-changes";
import { SaveState, SaveTrouble } from "../analysis/save-state";
import { SaveVersion } from "../analysis/save-version";
import { type EditorData, useSavedDraft } from "../analysis/use-saved-draft";
import { type Draft, DraftContext } from "../editor/editor-context";
import editorStyles from "../editor/editor.module.css";
import { Settings } from "../editor/settings";
import { UndoButtons } from "../editor/undo-buttons";
import { usePercent } from "../editor/use-percent";
import { type TargetPlace, targetPath } from "../shell/paths";
import { designPath } from "./address";
import styles from "./design.module.css";
import { DesignForm } from "./form/design-form";
import { DesignHeader } from "./header";
import { LiveFigures } from "./live-figures";
import { useEvaluated } from "./use-evaluated";

function readDraft(typed: DraftFields, context: PlanContext) {
  const { plan, problems } = compilePlan(typed, context);
  if (!plan) return { problems };
  if (!hasDesign(typed) && plan.model.success) return { plan, problems: [] };
  const { design, problems: own = [] } = readDesign(typed, plan, context);
  const { model, sourceIds } = plan;
  return { plan, problems: own, subject: design && { plan: { model, sourceIds }, design, context } };
}

function Obstacle({ place, problem }: { place: TargetPlace; problem: FieldProblem }) {
  const isOwn = /^(design|planned)\./.test(problem.field);
  return (
    <Notice
      tone="warning"
      role="status"
      title={isOwn ? "Complete the marked fields" : "The prior or the success rule is incomplete"}
      action={
        !isOwn && (
          <ButtonLink size="sm" href={targetPath(place, "analysis")}>
            Open the analysis
          </ButtonLink>
        )
      }
    >
      {isOwn ? pointedTo(problem).message : problem.message}
    </Notice>
  );
}

type DraftDesignProps = { place: TargetPlace; accountId: string; initial: EditorData };

/** The draft's design beside its live figures. No current outcomes enter it. */
export function DraftDesign({ place, accountId, initial }: DraftDesignProps) {
  const { data, draft, settle, edit, edits } = useSavedDraft(place, accountId, initial);
  const { context, permissions } = data;
  const typed = draft.fields;
  const { plan, problems, subject } = useMemo(() => readDraft(typed, context), [typed, context]);
  const [percent] = usePercent();
  const form = useMemo((): Draft => {
    const { measure } = context;
    const defaults = designDefaults(typed, context);
    const fields = { ...defaults, ...typed };
    return {
      context,
      typed,
      defaults,
      fields,
      problems: problems.map((problem) => shownProblem(problem, { ...measure, percent })),
      onChange: (patch) => edit(withLandmark(patch, typed, fields, measure)),
      readOnly: !permissions.edit,
      percent,
      recorded: true,
    };
  }, [context, typed, problems, edit, permissions.edit, percent]);
  const work = useEvaluated(subject && { subject, curves: true });
  const [problem] = form.problems;

  return (
    <>
      <DesignHeader target={data.target.definition.name} versions={data.versions} subject={subject}>
        {permissions.edit && <SaveState {...draft} />}
        {permissions.edit && <UndoButtons history={edits} />}
        {permissions.edit && (
          <SaveVersion
            {...{ place, data }}
            fields={typed}
            onEdit={edit}
            plan={problem || work.problems ? undefined : plan}
            pathOf={(_, number) => designPath(place, number)}
          />
        )}
      </DesignHeader>
      {!permissions.edit && !data.archived && (
        <Notice>You can read this draft, but not change it. {whoMay("edit")}</Notice>
      )}
      <DataChanges place={place} data={data} />
      <SaveTrouble draft={draft} settle={settle} sources={context.sources} />
      <DraftContext value={form}>
        <div className={editorStyles.editor}>
          <Settings resultsId="figures">
            <DesignForm place={place} model={plan?.model ?? work.done?.request.subject.plan.model} />
          </Settings>
          <section id="figures" className={styles.figures} aria-label="Figures">
            {subject || problem ? (
              <LiveFigures
                work={work}
                caption={`Draft: live preview${data.unblinding ? ", post hoc" : ""}.`}
                obstacle={problem && <Obstacle place={place} problem={problem} />}
              />
            ) : (
              <Panel className={styles.waiting}>
                <EmptyState title="No design yet">
                  Type I error and power appear here, beside the same trial without borrowing, once the
                  assumed effect is entered. Every other setting starts from the history.
                </EmptyState>
              </Panel>
            )}
          </section>
        </div>
      </DraftContext>
    </>
  );
}
