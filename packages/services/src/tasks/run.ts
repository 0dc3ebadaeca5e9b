import { toArm } from "@priorwork/domain/harmonization";
import { computeVersion, type Derived, reasonOf, type RunInput } from "@priorwork/domain/runs";
import type { Arm, EndpointKind } from "@priorwork/stats/schema";
import { applyValidSteps, type StepsInput } from "./apply-steps";
import { type CohortOrder, loadKept, openCohorts, openDesignHistory } from "./cohorts";
import { type BlindOrder, weightsPreview } from "./preview-cohorts";
import { type FileToRead, TaskFailure, type TableTools } from "./task";

/** One source's pinned files and steps under one scenario's choices. It has `figures` if they were derived before. */
export type Variant = Pick<StepsInput, "participant" | "steps"> & {
  key: string;
  scenarioId: string;
  source: { id: string; name: string };
  tables: (Omit<FileToRead, "size"> & { table: string | null })[];
  figures?: Arm;
};

export type RunOrder = Omit<RunInput, "derived" | "rowsFor" | "historyFor"> & {
  projectId: string;
  runId: string;
  /** By scenario id: why its sources cannot be set beside these outcomes. */
  barred?: Record<string, string | undefined>;
  variants: Variant[];
  /** For analyses with covariates, on a cut. */
  cohorts?: CohortOrder;
  /** For a design with covariates. */
  history?: CohortOrder["sources"];
  /** For a weighted plan on no outcomes. */
  weights?: { cut: string; order: BlindOrder };
  /** The files that variants and cohorts need, except those that are purged. */
  files: FileToRead[];
};

type Derivation = { figures: Arm } | { reason: string };

async function derive(
  variant: Variant,
  endpoint: EndpointKind,
  kept: FileToRead[],
  tools: TableTools,
): Promise<Derivation> {
  const { source, figures } = variant;
  if (figures) return { figures };
  const failed = (why: string) => ({
    reason: `Under these choices, “${source.name}” gives no figures. ${why}`,
  });
  try {
    const data = await loadKept(variant, kept, tools);
    if (!data)
      return {
        reason: `A file of “${source.name}” was purged before any run derived its figures under these choices.`,
      };
    const { refusal, result } = applyValidSteps(data, { ...variant, files: [] });
    if (refusal[0]) return failed(refusal[0].message);
    const { summary, problems } = result;
    // A problem's message can quote a cell, which a permanent record must not keep.
    if (!summary)
      return failed(`Its steps pause: ${problems.map(({ title }) => title.toLowerCase()).join(", ")}.`);
    const arm = toArm(endpoint, "historical", "control" in summary ? summary.control : summary);
    return arm.problems
      ? failed(arm.problems.map(({ message }) => message).join(" "))
      : { figures: arm.value };
  } catch (error) {
    return failed(reasonOf(error));
  }
}

function derivedFor(id: string, variants: Variant[], derivations: Map<string, Derivation>): Derived {
  const figures: Record<string, Arm> = {};
  for (const { key, source } of variants.filter(({ scenarioId }) => scenarioId === id)) {
    const derivation = derivations.get(key);
    if (derivation && "reason" in derivation) return derivation;
    if (derivation) figures[source.id] = derivation.figures;
  }
  return { figures };
}

export async function run(
  { projectId, runId, barred = {}, variants, cohorts, history, weights, files, ...input }: RunOrder,
  tools: TableTools,
) {
  const derivingShare = variants.some(({ figures }) => !figures) ? 0.5 : 0;
  const derivations = new Map<string, Derivation>();
  for (const [index, variant] of variants.entries()) {
    if (derivations.has(variant.key)) continue;
    derivations.set(variant.key, await derive(variant, input.context.measure.endpoint, files, tools));
    tools.progress(((index + 1) / variants.length) * derivingShare);
  }
  const derived = Object.fromEntries(
    input.plan.scenarios.map(({ id }) => {
      const reason = barred[id];
      return [id, reason ? { reason } : derivedFor(id, variants, derivations)];
    }),
  );
  const figures = [...derivations].flatMap(([key, each]) => ("figures" in each ? { key, ...each } : []));
  try {
    const rowsFor = cohorts && (await openCohorts(cohorts, files, tools));
    const historyFor = history && (await openDesignHistory(history, files, tools));
    const computed = computeVersion({ ...input, derived, rowsFor, historyFor }, (done) =>
      tools.progress(derivingShare + done * (1 - derivingShare)),
    );
    if (cohorts && "passed" in cohorts.current) computed.passed = cohorts.current.passed;
    if (weights)
      computed.weights = {
        cut: weights.cut,
        ...(await weightsPreview({ ...weights.order, files }, tools)).result,
      };
    return { result: { projectId, runId, computed, figures } };
  } catch (error) {
    throw new TaskFailure(`The primary analysis cannot be computed. ${reasonOf(error)}`);
  }
}
