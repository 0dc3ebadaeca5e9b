// Two synthetic trials with something on every screen.
import type { DraftFields } from "@priorwork/domain/plan";
import { scenarioFields } from "../e2e/compare-steps";
import { addTrial, type Trial } from "../e2e/scene";
import type { Person } from "../e2e/support/api";

const DESIGN = {
  "planned.n": "90",
  "design.treatment.n": "180",
  "design.control": "0.22",
  "design.effect": "-0.1",
};
const OUTCOMES = { control: { events: 21, n: 90 }, treatment: { events: 22, n: 180 } };

const studies = (count: number, name: (number: number) => string) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const n = 60 + ((index * 137) % 400);
      return [name(index + 1), { n, events: Math.round(n * (0.15 + ((index * 7) % 13) / 100)) }];
    }),
  );

async function addStory(lead: Person, trial: Trial, versions: DraftFields[]) {
  const scene = await addTrial(lead, { ...trial, fields: versions.at(-1) });
  const cut = await scene.enterCut(OUTCOMES);
  for (const fields of versions) await scene.saveVersion({ fields, cutId: cut.id });
  return scene;
}

/** Three sources and two versions of a power prior. */
export const addSmallTrial = (lead: Person) =>
  addStory(
    lead,
    { name: "Small synthetic trial", sources: studies(3, (number) => `Study ${number}`) },
    ["0.3", "0.5"].map((discount) => ({ ...DESIGN, discount })),
  );

/** Thirty sources with long names, and six versions of a robust MAP prior with twelve scenarios each. */
export function addCrowdedTrial(lead: Person) {
  const scenarios = Array.from({ length: 12 }, (_, index) => {
    const informativeWeight = ((index + 1) / 13).toFixed(3);
    const name = `The informative weight lowered to ${informativeWeight}, as the scientific advice asked`;
    return scenarioFields(`s${index}`, index, name, { informativeWeight });
  });
  return addStory(
    lead,
    {
      name: "A synthetic randomized, double-blind, placebo-controlled phase III trial in adults admitted with severe sepsis",
      target: {
        name: "Death from any cause within thirty days of randomization, whatever the treatment taken",
      },
      sources: studies(
        30,
        (number) =>
          `Synthetic multinational placebo-controlled study of early treatment, regional cohort ${number}`,
      ),
    },
    ["0.9", "0.85", "0.8", "0.7", "0.6", "0.5"].map((informativeWeight) =>
      Object.assign({ ...DESIGN, method: "map", robust: "yes", informativeWeight }, ...scenarios),
    ),
  );
}
