import { countOf } from "@priorwork/data/steps";
import type { ComputedRun } from "@priorwork/domain/runs";
import { differencesInWords, type ItemOf, itemsOf, TOLERANCE } from "@priorwork/report/bundle";
import { ENGINE_VERSION } from "@priorwork/stats";
import type { VersionContent } from "../../analyses/version-content";
import { variantsOf } from "../../runs/variants";
import { planContextOf } from "../../sources/plan-context";
import { run } from "../../tasks/run";
import { TaskFailure, type TableTools } from "../../tasks/task";
import { included } from "./check-steps";
import { notesOnRows, withCohorts } from "./cohort-inputs";
import { ELIR_TOLERANCE } from "./compare-mixtures";
import { compareRuns } from "./compare-runs";
import { type Checked, checkEach, contentOf, deriveAgain, type Evidence, findVersion } from "./evidence";

function outcomesOf(evidence: Evidence, { event: { cut, targetId } }: ItemOf<"result">) {
  if (!cut) return undefined;
  const revision = itemsOf(evidence.items, "cut").find(
    (item) => item.event.cutId === cut.id && item.revision === cut.revision,
  );
  const outcomes = revision && contentOf(evidence, revision).outcomes[targetId];
  return outcomes && { ...outcomes, name: cut.name };
}

/** What the server's worker was given. Where that rested on what the bundle lacks, the stored result must stand in. */
function inputsOf(evidence: Evidence, version: VersionContent, { summary }: ComputedRun) {
  const { plan, target, sources } = version;
  const outcomeOf = (id: string) => summary.outcomes.find((outcome) => outcome.id === id);
  const variants = variantsOf(version);
  const lacking = variants.filter(({ tables }) => included(evidence, tables).length < tables.length);
  for (const variant of lacking) {
    const outcome = outcomeOf(variant.scenarioId);
    if (outcome?.status === "done") variant.figures = outcome.derived?.[variant.source.id];
  }
  // A scenario is barred when a source of its own shares participants with the cut.
  const barred = plan.scenarios.flatMap(({ id, sourceIds }) => {
    const outcome = outcomeOf(id);
    const isOpaque =
      lacking.some(({ scenarioId }) => scenarioId === id) ||
      sources.some(
        (source) =>
          source.harmonization?.records &&
          sourceIds.includes(source.id) &&
          !plan.sourceIds.includes(source.id),
      );
    return outcome?.status === "failed" && isOpaque ? [[id, outcome.reason] as const] : [];
  });
  return {
    order: {
      plan,
      context: planContextOf(target, sources),
      variants,
      files: variants.flatMap(({ tables }) => included(evidence, tables)),
      barred: Object.fromEntries(barred),
    },
    trusted: new Set([...lacking.map(({ scenarioId }) => scenarioId), ...barred.map(([id]) => id)]).size,
  };
}

/** Runs each version again as the worker did: its primary analysis, scenarios, tipping points and design. */
export async function checkResults(
  evidence: Evidence,
  tools: TableTools,
  onProgress?: TableTools["progress"],
): Promise<Checked> {
  const results = itemsOf(evidence.items, "result");
  const engines = new Set<string>();
  const unshared = new Set<string>();
  let [trusted, withoutRows, partlyWithoutRows, uncheckedParts] = [0, 0, 0, 0];
  const findings = await checkEach(results, async (item) => {
    onProgress?.(results.indexOf(item) / results.length);
    const { salt: _salt, ...whole } = contentOf(evidence, item);
    engines.add(whole.result.engineVersion);
    const [version, cut] = [findVersion(evidence, item.event), outcomesOf(evidence, item)];
    if (!version || (item.event.cut && !cut)) return ["The record lacks its version or its outcomes."];
    const pinned = contentOf(evidence, version);
    const checkable = withCohorts(evidence, pinned, whole, cut);
    if (!checkable) {
      withoutRows++;
      return [];
    }
    const { plan, stored, rows, files, unchecked } = checkable;
    uncheckedParts += unchecked;
    if (unchecked > 0) partlyWithoutRows++;
    return deriveAgain(stored.result.engineVersion, async () => {
      const inputs = inputsOf(evidence, { ...pinned, plan }, stored);
      trusted += inputs.trusted;
      try {
        const { result } = await run(
          {
            projectId: "",
            runId: "",
            current: cut?.current,
            ...rows,
            ...inputs.order,
            files: [...inputs.order.files, ...files],
          },
          tools,
        );
        const compared = compareRuns(stored, result.computed);
        for (const field of compared.unshared) unshared.add(field);
        return differencesInWords(compared.found, "computing it again gives");
      } catch (error) {
        if (error instanceof TaskFailure) return [error.message];
        throw error;
      }
    });
  });
  engines.delete(ENGINE_VERSION);
  const within = `${TOLERANCE.relative.toExponential()} of each figure plus ${TOLERANCE.absolute.toExponential()}`;
  return {
    summary: `${countOf(results.length - withoutRows, "result")} computed again, with scenarios, tipping points and designs, to within ${within}; fitted mixtures as distributions, and their ELIR to ${ELIR_TOLERANCE.relative * 100}%`,
    findings,
    uncomputed: withoutRows + partlyWithoutRows,
    notes: [
      ...Array.from(
        engines,
        (engine) => `Some results are by engine ${engine}, and this is ${ENGINE_VERSION}.`,
      ),
      ...(unshared.size > 0
        ? [`Only this engine gives these, so they are not compared: ${[...unshared].join(", ")}.`]
        : []),
      ...notesOnRows(withoutRows, uncheckedParts),
      ...(trusted > 0
        ? [
            `For ${countOf(trusted, "scenario")}, the figures from a file, or the reason for giving no result, are taken as stored.`,
          ]
        : []),
    ],
  };
}
