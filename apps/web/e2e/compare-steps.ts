import { setTimeout as wait } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { DraftFields } from "@priorwork/domain/plan";
import { editScenario } from "@priorwork/domain/scenarios";
import { seedTrial } from "./sensitivity-steps";

export type Seeded = Awaited<ReturnType<typeof seedTrial>>;

/** Saves a version, and waits for its result. */
export async function saveVersion({ api, place }: Seeded, fields: DraftFields, cutId?: string, note = "") {
  const { runId } = await api.analysis.saveVersion.mutate({ ...place, fields, cutId, note });
  for (;;) {
    const { state, message } = await api.runs.status.query({ projectId: place.projectId, runId });
    if (state === "done") return;
    if (state !== "queued" && state !== "running") throw new Error(`The run ended as ${state}. ${message}`);
    await wait(50);
  }
}

export const scenarioFields = (id: string, position: number, name: string, overrides: DraftFields) =>
  editScenario(id, { position: String(position), name, ...overrides }) as DraftFields;

export const seedBinaryTrial = (page: Page) =>
  seedTrial(page, {
    measure: { endpoint: "binary", contrast: "difference", better: "lower", unit: "" },
    sources: {
      "Study A": { events: 24, n: 120 },
      "Study B": { events: 55, n: 210 },
      "Study C": { events: 21, n: 160 },
    },
    fields: {},
  });

export const OUTCOMES = { control: { events: 18, n: 90 }, treatment: { events: 10, n: 92 } };

/** 20 versions of a robust prior, each with a primary analysis and 30 scenarios, all run on one cut. */
export async function seedLargeComparison(page: Page): Promise<Seeded> {
  const trial = await seedBinaryTrial(page);
  const cut = await trial.unblind(OUTCOMES);
  for (let version = 1; version <= 20; version++) {
    const scenarios = Array.from({ length: 29 }, (_, index) => {
      const discount = ((index + 1) / 31).toFixed(2);
      const overrides = { discount, informativeWeight: version > 12 && index % 5 === 0 ? "0.4" : "0.9" };
      return scenarioFields(`s${index}`, index, `Discount ${discount}`, overrides);
    });
    const primary = { robust: "yes", informativeWeight: "0.8", discount: String(version / 20) };
    await saveVersion(trial, Object.assign(primary, ...scenarios), cut.id);
  }
  return trial;
}

export const verdict = (page: Page) =>
  page.getByRole("region", { name: "What moved the result" }).getByRole("paragraph");

export const matrix = (page: Page, name = "Scenarios by version") =>
  page.getByRole("table", { name, exact: true });

export const matrixCells = (page: Page, scenario: string) =>
  matrix(page)
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: scenario, exact: true }) })
    .getByRole("cell");
