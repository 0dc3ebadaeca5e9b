import { designFile } from "@priorwork/domain/design";
import { compileVersion } from "@priorwork/domain/scenarios";
import * as app from "@priorwork/services";
import { addFileSource, DIED, type Person, records, runJobs } from "@priorwork/services/testing";
import { area, MEMBERS, WITH_RECORDS } from "../area";
import type { Scene } from "../scene";

/** A source with the two characteristics that the custodian has passed on, and a draft that weights on both. */
async function addWeightedDraft(scene: Scene) {
  const file = records("WEIGHED", "YEARS,GENDER,DIED", [
    [4, "44,F,Y"],
    [7, "47,M,N"],
    [6, "51,F,N"],
    [3, "55,M,Y"],
  ]);
  const source = await addFileSource(scene, file, [DIED]);
  const categories = [
    { code: "F", category: "Female" },
    { code: "M", category: "Other" },
  ];
  await source.edit({
    baseline: [
      { column: "YEARS", name: "Age", kind: "mean" },
      { column: "GENDER", name: "Sex", kind: "shares", categories },
    ],
  });
  await source.decide();
  const { context } = await app.getEditor(scene.analyst, scene.at);
  const ticks = context.sources.map(({ id }) => [`source.${id}`, id === source.sourceId ? "yes" : "no"]);
  const weighted: Record<string, string> = {
    ...Object.fromEntries(ticks),
    regression: "yes",
    weighting: "yes",
    "covariate.Age": "number",
    "covariate.Sex": "category",
    "regression.effectiveDraws": "1000",
  };
  const { cuts } = await app.listCovariates(scene.analyst, scene.at);
  const { plan } = compileVersion({ ...weighted, "design.effect": "-0.1" }, context);
  if (!plan?.design) throw new Error("The draft has no design.");
  const design = { sourceIds: plan.sourceIds, file: designFile({ plan, design: plan.design, context }) };
  return { weighted, design, passedCutId: cuts.find(({ passed }) => passed.length > 0)?.id ?? "" };
}

type Weighted = Scene & Awaited<ReturnType<typeof addWeightedDraft>>;

const draftOn = ({ at, passedCutId, weighted }: Weighted) => ({
  ...at,
  cutId: passedCutId,
  fields: weighted,
});

/** Has the worker answer first, so that the call that is judged carries the weights. */
async function onceAnswered(scene: Weighted, caller: Person) {
  const isAdmitted = [scene.lead, scene.analyst, scene.reviewer, scene.custodian].some(
    ({ userId }) => userId === caller.userId,
  );
  if (isAdmitted) await app.previewWeights(caller, draftOn(scene));
  await runJobs(scene.analyst.db);
  return draftOn(scene);
}

export const cohorts = area({
  add: addWeightedDraft,
  procedures: {
    "cohorts.characteristics": [MEMBERS, ({ at }) => at],
    // Simulating would take seconds for each caller.
    "cohorts.design": [WITH_RECORDS, ({ at, design }) => ({ ...at, ...design, stop: true })],
    // Once the cut is released, every member but a viewer may.
    "cohorts.fit": [["custodian"], draftOn],
    "cohorts.rows": [
      ["custodian"],
      ({ at, passedCutId }) => ({ ...at, cutId: passedCutId, number: 1, scenarioId: "primary" }),
    ],
    "cohorts.weights": [WITH_RECORDS, onceAnswered],
  },
});
