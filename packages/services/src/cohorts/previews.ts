import type { FitAnswer, WeightsAnswer } from "@priorwork/domain/cohorts";
import { compilePlan, type DraftFields } from "@priorwork/domain/plan";
import { measureOf, previewFitInput, previewWeightsInput } from "@priorwork/domain/records";
import { readVersion } from "../analyses/read-versions";
import { type CutState, readCutStates } from "../cuts/read-cuts";
import { keepTries } from "../cuts/tries";
import { readOutcomes } from "../runs/request-run";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { askToPass, tablesOf } from "../tasks/cohorts";
import { command, found, invalid, invalidField, member, type ProjectScope, unrecorded } from "../use-case";
import { ask, slotFor } from "./ask";
import { readBlindOrder } from "./blind-weights";
import { keptFiles, readCutRows } from "./read-rows";
import { cohortOrder } from "./recipes";

async function readDraft(scope: ProjectScope, targetId: string, fields: DraftFields) {
  const target = await findTarget(scope, targetId);
  const sources = await readSources(scope, target);
  const context = planContextOf(target, sources);
  const { plan, problems } = compilePlan(fields, context);
  if (!plan) throw invalid(problems);
  const { model, sourceIds } = plan;
  return { target, sources, analysis: { model, sourceIds }, measure: context.measure };
}

async function readSaved(scope: ProjectScope, targetId: string, number: number) {
  const { target, sources, plan } = found(await readVersion(scope, targetId, number), "version");
  const { model, sourceIds } = plan;
  return { target, sources, analysis: { model, sourceIds }, measure: measureOf(target.definition) };
}

type Subject = Awaited<ReturnType<typeof readDraft | typeof readSaved>>;

export async function readRowsOrder(
  scope: ProjectScope,
  { target, sources, analysis, measure }: Subject,
  cutId: string,
) {
  const { cut } = await readOutcomes(scope, { target, sources, plan: analysis }, cutId);
  const cohorts = cohortOrder([analysis], sources, await readCutRows(scope, cut, target.id));
  return { cut, order: { analysis, measure, cohorts, files: await keptFiles(scope.tx, tablesOf(cohorts)) } };
}

/** A draft's model with covariates on a cut's outcomes. Whoever is given the answer has tried those settings. */
export const previewFit = command({
  input: previewFitInput,
  allow: member("seeRecords"),
  async run(scope, { targetId, cutId, fields }) {
    const subject = await readDraft(scope, targetId, fields);
    const { cut, order } = await readRowsOrder(scope, subject, cutId);
    const answer: FitAnswer | null = (await ask(scope, slotFor(scope, targetId, "fit"), "fitPreview", order))
      .answer;
    const tried = [{ ...subject.analysis, choices: [] }];
    return (
      (answer && (await keepTries(scope, subject.target, cut, tried, { answer }))) || unrecorded({ answer })
    );
  },
});

async function weightsOf(
  scope: ProjectScope,
  subject: Subject,
  cut: CutState,
): Promise<WeightsAnswer | null> {
  const slot = slotFor(scope, subject.target.id, "weights");
  if (!cut.sealed)
    return (await ask(scope, slot, "weightsPreview", (await readRowsOrder(scope, subject, cut.id)).order))
      .answer;
  const { order, lacking } = await readBlindOrder(scope, cut, subject);
  if (!order) return { reason: askToPass(`“${cut.name}”`, lacking) };
  return (
    await ask(scope, slot, "weightsPreview", { ...order, files: await keptFiles(scope.tx, tablesOf(order)) })
  ).answer;
}

/** Weights, overlap and balance. Of a sealed cut they take the columns that its custodian passed on, and nothing else. */
export const previewWeights = command({
  input: previewWeightsInput,
  allow: member("seeRecords"),
  async run(scope, { targetId, cutId, fields, number }) {
    const cut = found(
      (await readCutStates(scope)).find(({ id }) => id === cutId),
      "data cut",
    );
    const subject = await (number ? readSaved(scope, targetId, number) : readDraft(scope, targetId, fields));
    if (!subject.analysis.model.regression?.weighting)
      throw invalidField("weighting", "This analysis has no weights.");
    return unrecorded({ answer: await weightsOf(scope, subject, cut) });
  },
});
