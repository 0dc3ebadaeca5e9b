import { type AnalysisInput, type CurrentData, usesHistory } from "@priorwork/stats/schema";
import { draftDefaults, scaleOf } from "./defaults";
import { basisOf, methodOf, tickedSources } from "./draft-fields";
import { FieldReader } from "./field-reader";
import { checkElicited, checkModelledDifference, checkPriorOrigin, checkTicks } from "./provenance";
import { neededRationales } from "./rationale";
import { readModel } from "./read-model";
import { withRegression } from "./read-regression";
import type { CompiledDraft, DraftFields, Plan, PlanContext, UsableSource } from "./types";

/** Whether the prior rests on sources: it is built from them, or was typed in and derived from them. */
export function restsOnSources(fields: DraftFields): boolean {
  const method = methodOf(fields);
  return usesHistory(method) || (method === "given" && fields.priorOrigin === "sources");
}

export const usedSources = (fields: DraftFields, context: PlanContext): UsableSource[] =>
  restsOnSources(fields) ? tickedSources(fields, context) : [];

function readDraft(typed: DraftFields, context: PlanContext) {
  const reader = new FieldReader({ ...draftDefaults(typed, context), ...typed });
  const used = usedSources(reader.fields, context);
  const model = readModel(reader, context, used);
  const plan = model && { model, sourceIds: used.map(({ id }) => id), rationale: {}, scenarios: [] };
  return { reader, used, plan };
}

const outcome = ({ problems }: FieldReader, plan: Plan | undefined): CompiledDraft =>
  plan && problems.length === 0 ? { plan } : { problems };

/** For a calculation that nobody keeps: the model alone, without the rules on where its priors come from. */
export function compileCalculation(typed: DraftFields, context: PlanContext): CompiledDraft {
  const { reader, plan } = readDraft(typed, context);
  return outcome(reader, plan);
}

/** A draft as a plan with every default written out, or every problem at its field. */
export function compilePlan(typed: DraftFields, context: PlanContext): CompiledDraft {
  const { reader, used, plan } = readDraft(typed, context);
  if (reader.text("basis") !== basisOf(context.measure)) {
    reader.refuse(
      "basis",
      "The target's endpoint, contrast or unit changed after these settings were typed.",
    );
  }
  if (restsOnSources(reader.fields)) checkTicks(reader, context.sources);
  const priorOrigin = methodOf(reader.fields) === "given" ? checkPriorOrigin(reader, used) : undefined;
  if (!plan) return outcome(reader, plan);

  checkModelledDifference(reader, plan.model, used);
  const model = withRegression(reader, context.measure, plan.model, used);
  const elicited = checkElicited(reader, plan.model, context.measure.endpoint, scaleOf(typed, context));
  const reasons = neededRationales(reader.fields, used).map((name) => [
    name,
    reader.text(`rationale.${name}`),
  ]);
  const [whyBorrow, protocolVersion, regulatoryAdvice] = [
    reader.text("whyBorrow"),
    reader.text("protocolVersion"),
    reader.text("regulatoryAdvice"),
  ];
  return outcome(reader, {
    ...plan,
    model,
    rationale: Object.fromEntries(reasons),
    ...(priorOrigin && { priorOrigin }),
    ...(elicited.length > 0 && { elicited }),
    ...(whyBorrow && { whyBorrow }),
    ...(protocolVersion && { protocolVersion }),
    ...(regulatoryAdvice && { regulatoryAdvice }),
  });
}

function sourcesOf({ sourceIds }: Pick<Plan, "sourceIds">, { sources }: PlanContext): UsableSource[] {
  return sourceIds.map((id) => {
    const source = sources.find((candidate) => candidate.id === id);
    if (!source) throw new Error(`The plan rests on source ${id}, which its context does not hold.`);
    return source;
  });
}

/** In the order of the analysis's historical studies. */
export const sourceNames = (plan: Pick<Plan, "sourceIds">, context: PlanContext): string[] =>
  sourcesOf(plan, context).map(({ name }) => name);

/**
 * The analysis file for a plan on some current data. A plan's thresholds and success rule speak of the contrast, so
 * they are left out while there is none: the engine would judge the control arm by them. Covariates wait for data
 * too, so until then the figures are those of the history as it stands.
 */
export function toAnalysis(
  plan: Pick<Plan, "model" | "sourceIds">,
  context: PlanContext,
  current?: CurrentData,
): AnalysisInput {
  const { measure } = context;
  const historical = sourcesOf(plan, context).map(({ figures }) => figures);
  const { thresholds, success, regression, ...rest } = plan.model;
  const hasContrast = measure.endpoint === "effect" || current?.treatment !== undefined;
  return {
    endpoint: measure.endpoint,
    historical,
    ...(current && { current, ...(regression && { regression }) }),
    ...rest,
    ...(hasContrast && { thresholds, ...(success && { success }) }),
  };
}
