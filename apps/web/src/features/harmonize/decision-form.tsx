"use client";

import { stepInWords } from "@priorwork/data/steps";
import {
  type Evaluation,
  harmonizeRecords,
  RECORD_VERDICTS,
  stepsResolving,
} from "@priorwork/domain/harmonization";
import type { HarmonizationDecision } from "@priorwork/domain/plan";
import {
  type Check,
  CHECK_LABELS,
  checksFor,
  type RecordsEntry,
  type TargetDefinition,
} from "@priorwork/domain/records";
import { api } from "@/trpc/client";
import { InputProblems } from "@/trpc/problems";
import { Form, FormFooter } from "@/ui/form";
import { SelectField } from "@/ui/form-fields";
import { Panel } from "@/ui/panel";
import type { FormValues } from "@/ui/use-form";
import { CheckFields } from "../evidence/check-fields";
import { DecisionPanel } from "../evidence/decision-panel";
import { PocockPanel } from "../evidence/pocock-fields";
import { findingField, judgementOf } from "../evidence/source-entry";
import { targetPath } from "../shell/paths";
import { ALL_CONTROLS, MixedArms } from "./mixed-arms";
import { CountedOncePanel, Obstacles, StatedWindow, statementsOf, useConclusion } from "./statements";
import { KINDS } from "./steps/kinds";
import { useWorkbench } from "./workbench-context";

const DESCRIPTIONS = {
  borrow: "After the steps, it measures the same thing in the same population.",
  restrict: "Borrow from the eligible participants that a restriction keeps.",
  modelDifference: "Its population differs: adjust or weight for covariates, or extrapolate.",
};

const CITED: Partial<Record<Check, string>> = { coding: "Outcome", followUp: "Follow-up" };

const UNCLEAR =
  "Nothing can be borrowed until this is resolved. Save it undecided meanwhile, or do not borrow.";

/** A step is remembered by its words, so that a finding never slips to another that takes its place. */
const remediesFor = (check: Check, { endpoint }: TargetDefinition, evaluation: Evaluation) =>
  stepsResolving(check, endpoint, evaluation).flatMap((index) => {
    const step = evaluation.steps[index];
    return step ? { index, words: stepInWords(step) } : [];
  });

function entryOf(values: FormValues, target: TargetDefinition, evaluation: Evaluation): RecordsEntry {
  const { findings, ...judgement } = judgementOf(values, target.endpoint);
  const withSteps = checksFor(target.endpoint).map((check) => {
    const remedy = remediesFor(check, target, evaluation).find(
      ({ words }) => words === values[findingField(check, "step")],
    );
    return [check, { ...findings[check], step: remedy?.index }];
  });
  return {
    ...statementsOf(values, target),
    ...judgement,
    allControls: values[ALL_CONTROLS] ?? "",
    findings: Object.fromEntries(withSteps),
  };
}

/** By the server's own rules. What is merely not filled in yet rules nothing out. */
function reasonsAgainst(
  decision: HarmonizationDecision,
  entry: RecordsEntry,
  target: TargetDefinition,
  evaluation: Evaluation,
) {
  const { problems = [] } = harmonizeRecords(target, evaluation, { ...entry, decision });
  const messageAt = (path: string) => problems.find(({ field }) => field === path)?.message;
  const checks = checksFor(target.endpoint).filter(
    (check) => entry.findings[check]?.verdict && messageAt(`findings.${check}.verdict`),
  );
  return { checks, messageAt };
}

/** The steps are evidence of how the file is coded and followed up, and of a difference that one of them resolves. */
function citationFor(check: Check, { findings }: RecordsEntry, { steps, files }: Evaluation) {
  const group = CITED[check];
  const cited = steps.filter(
    ({ step }, index) => index === findings[check]?.step || KINDS[step].group === group,
  );
  if (cited.length === 0) return undefined;
  return `${files.map(({ name }) => name).join(", ")}: ${cited.map(stepInWords).join(" ")}`;
}

export function DecisionForm({ sourceId }: { sourceId: string }) {
  const { at, target, evaluated } = useWorkbench();
  const { definition } = target;
  const form = useConclusion(async (values, { jobId, evaluation }) => {
    const entry = entryOf(values, definition, evaluation);
    const { problems = [] } = harmonizeRecords(definition, evaluation, entry);
    if (problems.length > 0) throw new InputProblems(problems);
    await api.worksheets.decide.mutate({
      ...at,
      sourceId,
      targetHash: target.substanceHash,
      jobId,
      ...entry,
    });
    return targetPath(at, "evidence");
  });
  if (!evaluated) return null;

  const { evaluation, obstacles } = evaluated;
  const entry = entryOf(form.values, definition, evaluation);
  const against = (decision: HarmonizationDecision) =>
    reasonsAgainst(decision, entry, definition, evaluation);

  function whyClosed(decision: HarmonizationDecision) {
    if (decision === "doNotBorrow") return undefined;
    if (obstacles.length > 0) return "Not open until the steps are ready.";
    const { checks, messageAt } = against(decision);
    const labels = checks.map((check) => CHECK_LABELS[check].label.toLowerCase());
    return labels.length > 0 ? `Not open while unresolved: ${labels.join(", ")}.` : messageAt("decision");
  }

  return (
    <Form form={form}>
      <Panel
        title="The checks"
        description="Compare the study as it was recorded with the target. To borrow, each needs a finding and its evidence."
        flush
      >
        {checksFor(definition.endpoint).map((check) => {
          const verdict = entry.findings[check]?.verdict;
          const remedies = remediesFor(check, definition, evaluation);
          return (
            <CheckFields
              key={check}
              {...{ check, verdict }}
              target={definition}
              verdicts={RECORD_VERDICTS}
              cited={citationFor(check, entry, evaluation)}
              advice={(found) =>
                found === "unclear"
                  ? UNCLEAR
                  : against(entry.decision === "modelDifference" ? entry.decision : "borrow").messageAt(
                      `findings.${check}.verdict`,
                    )
              }
            >
              {verdict === "differs" && remedies.length > 0 && (
                <SelectField
                  name={findingField(check, "step")}
                  label={`${CHECK_LABELS[check].label} is resolved by`}
                >
                  <option value="">Choose a step</option>
                  {remedies.map(({ index, words }) => (
                    <option key={index} value={words}>
                      {index + 1}. {words}
                    </option>
                  ))}
                </SelectField>
              )}
              {check === "followUp" && <StatedWindow />}
            </CheckFields>
          );
        })}
      </Panel>
      <CountedOncePanel />
      <PocockPanel />
      <DecisionPanel whyClosed={whyClosed} descriptions={DESCRIPTIONS}>
        <Obstacles title="Borrowing is not open yet">
          Until then, the source can be saved undecided or excluded.
        </Obstacles>
        {obstacles.length === 0 && entry.decision !== "doNotBorrow" && evaluation.mixedArms && (
          <MixedArms arms={evaluation.mixedArms} />
        )}
      </DecisionPanel>
      <FormFooter label={entry.decision ? "Record decision" : "Save as undecided"} />
    </Form>
  );
}
