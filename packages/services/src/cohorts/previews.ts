// Rows never reach a browser, so the editor asks the worker, again and again until there is an answer.
import type { FitAnswer, WeightsAnswer } from "@priorwork/domain/cohorts";
import { compilePlan, type DraftFields } from "@priorwork/domain/plan";
import { measureOf, previewFitInput, previewWeightsInput } from "@priorwork/domain/records";
import { readVersion } from "../analyses/read-versions";
import { type CutState, readCutStates } from "../cuts/read-cuts";
import { keepTries } from "../cuts/tries";
import { clearSlot, enqueue, readJob, readJobInput } from "../jobs/enqueue";
import { readOutcomes } from "../runs/request-run";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import type { InputOf } from "../tasks";
import { askToPass, tablesOf } from "../tasks/cohorts";
import {
  command,
  found,
  hashOf,
  invalid,
  invalidField,
  member,
  type ProjectScope,
  unrecorded,
} from "../use-case";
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

// A failed job's own message could quote a sealed file.
const FAILED = "The worker could not finish this. Try again, or use fewer covariates or draws.";

/** The job's answer, or null while the worker is at it. Each person has one such job for a target at a time. */
async function ask<Kind extends "fitPreview" | "weightsPreview">(
  { tx, actor }: ProjectScope,
  targetId: string,
  kind: Kind,
  input: InputOf<Kind>,
) {
  const slot = `cohorts/${targetId}/${actor.id}/${kind}`;
  const hasFailed = (await readJob(tx, slot, kind))?.state === "failed";
  if (hasFailed && hashOf({ ...(await readJobInput(tx, slot, kind))?.input }) === hashOf(input)) {
    await clearSlot(tx, slot);
    return { reason: FAILED };
  }
  return (await enqueue(tx, slot, kind, input)).result;
}

async function readRowsOrder(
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
    const answer: FitAnswer | null = await ask(scope, targetId, "fitPreview", order);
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
  const { id: targetId } = subject.target;
  const { order, lacking } = await readBlindOrder(scope, cut, subject);
  const files = await keptFiles(scope.tx, order ? tablesOf(order) : []);
  if (order && cut.sealed) return ask(scope, targetId, "weightsPreview", { ...order, files });
  if (cut.sealed) return { reason: askToPass(`“${cut.name}”`, lacking) };
  return ask(scope, targetId, "weightsPreview", (await readRowsOrder(scope, subject, cut.id)).order);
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
