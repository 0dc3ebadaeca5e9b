import { toArm } from "@priorwork/domain/harmonization";
import { computeVersion, type Derived, reasonOf, type RunInput } from "@priorwork/domain/runs";
import type { Arm, EndpointKind } from "@priorwork/stats/schema";
import { applyValidSteps, loadTables, type StepsInput } from "./apply-steps";
import { type FileToRead, TaskFailure, type TableTools } from "./task";

/** One source's pinned files and steps under one scenario's choices. It has `figures` if they were derived before. */
export type Variant = Pick<StepsInput, "participant" | "steps"> & {
  key: string;
  scenarioId: string;
  source: { id: string; name: string };
  tables: (Omit<FileToRead, "size"> & { table: string | null })[];
  figures?: Arm;
};

export type RunOrder = Omit<RunInput, "derived"> & {
  projectId: string;
  runId: string;
  /** By scenario id: why its sources cannot be set beside these outcomes. */
  barred?: Record<string, string | undefined>;
  variants: Variant[];
  /** The files that variants need, except those that are purged. */
  files: FileToRead[];
};

type Derivation = { figures: Arm } | { reason: string };

async function derive(
  variant: Variant,
  endpoint: EndpointKind,
  kept: FileToRead[],
  tools: TableTools,
): Promise<Derivation> {
  const { source, tables, figures } = variant;
  if (figures) return { figures };
  const files = tables.flatMap((table) => {
    const stored = kept.find(({ id }) => id === table.id);
    return stored ? { ...table, size: stored.size } : [];
  });
  if (files.length < tables.length) {
    return {
      reason: `A file of “${source.name}” was purged before any run derived its figures under these choices.`,
    };
  }
  const failed = (why: string) => ({
    reason: `Under these choices, “${source.name}” gives no figures. ${why}`,
  });
  try {
    const input = { ...variant, files };
    const { data } = await loadTables(input, { ...tools, progress() {} });
    const { refusal, result } = applyValidSteps(data, input);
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
  { projectId, runId, barred = {}, variants, files, ...input }: RunOrder,
  tools: TableTools,
) {
  const derivingShare = files.length > 0 ? 0.5 : 0;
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
    const computed = computeVersion({ ...input, derived }, (done) =>
      tools.progress(derivingShare + done * (1 - derivingShare)),
    );
    return { result: { projectId, runId, computed, figures } };
  } catch (error) {
    throw new TaskFailure(`The primary analysis cannot be computed. ${reasonOf(error)}`);
  }
}
