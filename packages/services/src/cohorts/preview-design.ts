import type { DesignAnswer } from "@priorwork/domain/cohorts";
import { previewDesignInput } from "@priorwork/domain/records";
import { reasonOf } from "@priorwork/domain/runs";
import { parseRegressionDesign } from "@priorwork/stats/schema";
import { clearSlot } from "../jobs/enqueue";
import { readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { tablesOf } from "../tasks/cohorts";
import { command, invalidField, member, unrecorded } from "../use-case";
import { ask, slotFor } from "./ask";
import { keptFiles } from "./read-rows";
import { sourceRecipes } from "./recipes";

function modelOf(file: unknown) {
  try {
    return parseRegressionDesign(file).design;
  } catch (error) {
    throw invalidField("file", reasonOf(error));
  }
}

/** A design with covariates, simulated from the sources' rows. It reads nothing of any cut. */
export const previewDesign = command({
  input: previewDesignInput,
  allow: member("seeRecords"),
  async run(scope, { targetId, sourceIds, file, curves, stop }) {
    const sources = await readSources(scope, await findTarget(scope, targetId));
    const { solve, ...model } = modelOf(file);
    // Each solver has a job of its own, beside the design's.
    const questions = Object.entries(solve ?? {}).flatMap(([name, question]) => (question ? name : []));
    const slot = slotFor(scope, targetId, ["design", ...questions].join());
    if (stop) await clearSlot(scope.tx, slot);
    const analysis = { model, sourceIds };
    const recipes = sourceRecipes(
      [analysis],
      sources.filter(({ standing }) => standing.status === "usable"),
    );
    const files = await keptFiles(scope.tx, tablesOf({ sources: recipes }));
    const state: { answer: DesignAnswer | null; progress: number } = stop
      ? { answer: null, progress: 0 }
      : await ask(scope, slot, "designPreview", { analysis, file, curves, sources: recipes, files });
    return unrecorded(state);
  },
});
