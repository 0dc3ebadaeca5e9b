import { compilePlan, type DraftFields, type DraftPatch, type Plan } from "@priorwork/domain/plan";
import { TEXT_LIMITS } from "@priorwork/domain/records";
import {
  describeChanges,
  type DraftScenario,
  editScenario,
  isOverridable,
  scenarioField,
} from "@priorwork/domain/scenarios";
import { cutCaption } from "@priorwork/domain/wording";
import type { CurrentData } from "@priorwork/stats/schema";
import { type ChangeEvent, type ReactNode, useCallback, useMemo } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Textarea, TextInput } from "@/ui/inputs";
import { PageHeader } from "@/ui/layout";
import { Badge, Notice } from "@/ui/status";
import type { Cut } from "../analysis/cut-section";
import { SourcesSection } from "../analysis/sources-section";
import type { EditorData } from "../analysis/use-saved-draft";
import { CovariatesSection } from "../covariates/covariates-section";
import { useAdjustedFit } from "../covariates/use-adjusted-fit";
import { Editor } from "../editor/editor";
import { BorrowingSection } from "../editor/form/borrowing-section";
import { PriorsSection } from "../editor/form/priors-section";
import { Aside, Section } from "../editor/form/section";
import { TimesSection } from "../editor/form/times-section";
import { fitRequest, useFit } from "../editor/use-fit";
import { usePercent } from "../editor/use-percent";
import type { TargetPlace } from "../shell/paths";
import { HarmonizationSection } from "./harmonization-section";
import { NEW_SCENARIO, openScenario } from "./scenario-actions";

const LABELS = /^(name|rationale)$/;
const belongsToPrimary = (field: string) => !isOverridable(field);

type ScenarioEditorProps = {
  place: TargetPlace;
  data: EditorData;
  /** The whole draft. */
  fields: DraftFields;
  primary: Plan;
  draft: DraftScenario;
  cut?: Cut;
  current?: CurrentData;
  caption: string;
  saveState: ReactNode;
  onEdit: (patch: DraftPatch) => void;
};

/** The analysis editor, on one scenario. Whatever is not changed here follows the primary analysis. */
export function ScenarioEditor({
  place,
  data,
  fields,
  primary,
  draft,
  cut,
  current,
  caption,
  saveState,
  onEdit,
}: ScenarioEditorProps) {
  const { id, name, fields: typed, context, scenario, lapsed } = draft;
  const [percent, setPercent] = usePercent();
  const onChange = useCallback((patch: DraftPatch) => onEdit(editScenario(id, patch)), [onEdit, id]);
  // A scenario that lacks only a name, or a difference from the others, still has a result to show.
  const { plan } = useMemo(() => compilePlan(typed, context), [typed, context]);
  const problems = useMemo(() => draft.problems?.filter(({ field }) => !LABELS.test(field)) ?? [], [draft]);
  const hasChoices = Boolean(scenario?.choices);
  const request =
    plan &&
    fitRequest(
      plan,
      context,
      current,
      hasChoices ? `${caption} Without the harmonization choices.` : caption,
    );
  const isHistoryAlone = !cut && plan?.model.regression !== undefined;
  const fit = useFit(request && isHistoryAlone ? { ...request, caption: cutCaption() } : request);
  const adjusted = useAdjustedFit({ place, context, plan, cut, fields: typed, caption: request?.caption });
  const own = scenario ?? plan;
  const changes = own
    ? describeChanges({ ...primary, context }, { ...own, context }).flatMap(({ changed }) => changed)
    : [];
  const label = (field: "name" | "rationale") => ({
    value: fields[scenarioField(id, field)] ?? draft[field],
    readOnly: !data.permissions.edit,
    maxLength: field === "name" ? TEXT_LIMITS.name : TEXT_LIMITS.text,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange({ [field]: target.value }),
  });
  const errorAt = (field: string) => draft.problems?.find((problem) => problem.field === field)?.message;
  return (
    <>
      <PageHeader
        eyebrow={`${data.target.definition.name}: scenario`}
        title={name || "Unnamed scenario"}
        actions={
          <>
            {saveState}
            <Button variant="primary" onClick={() => openScenario(null)}>
              Back to all scenarios
            </Button>
          </>
        }
      />
      {lapsed && <Notice tone="warning">{lapsed}</Notice>}
      <Editor
        {...{ context, typed, problems, fit, adjusted, onChange, percent }}
        onPercentChange={setPercent}
        readOnly={!data.permissions.edit}
        hides={belongsToPrimary}
        recorded
        above={
          <Notice title="What this scenario changes">
            {changes.length > 0
              ? `${changes.join(" ")} All else follows the primary analysis.`
              : "Nothing yet. Change a setting: until then it repeats the primary analysis, and no version can be saved."}
            {hasChoices && " Harmonization choices are applied when a saved version is run."}
          </Notice>
        }
      >
        <Section title="Scenario" gist={name} owns={LABELS} startsOpen>
          <Field label="Name" error={changes.length > 0 ? errorAt("name") : undefined}>
            <TextInput
              {...label("name")}
              // oxlint-disable-next-line jsx-a11y/no-autofocus -- the button that opened this form is gone
              autoFocus
              onFocus={({ target }) => name === NEW_SCENARIO && target.select()}
            />
          </Field>
          <Field
            label="Rationale"
            error={errorAt("rationale")}
            help={draft.rationale === "" && <Badge tone="warning">Needed before review</Badge>}
          >
            <Textarea {...label("rationale")} />
          </Field>
          {draft.kind === "standard" && (
            <Aside>A standard scenario is derived from the primary analysis, and moves with it.</Aside>
          )}
        </Section>
        <BorrowingSection />
        <SourcesSection place={place} unusable={data.unusableSources} />
        <CovariatesSection place={place} />
        <HarmonizationSection />
        <TimesSection />
        <PriorsSection />
      </Editor>
    </>
  );
}
