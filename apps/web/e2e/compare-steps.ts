import type { Page } from "@playwright/test";
import type { DraftFields } from "@priorwork/domain/plan";
import { editScenario } from "@priorwork/domain/scenarios";
import { type Scene, setScene } from "./scene";
import type { WorkspaceServer } from "./support";

export const scenarioFields = (id: string, position: number, name: string, overrides: DraftFields) =>
  editScenario(id, { position: String(position), name, ...overrides }) as DraftFields;

const SOURCES = {
  "Study A": { events: 24, n: 120 },
  "Study B": { events: 55, n: 210 },
  "Study C": { events: 21, n: 160 },
};

const OUTCOMES = { control: { events: 18, n: 90 }, treatment: { events: 10, n: 92 } };

/** 20 versions of a robust prior, each with a primary analysis and 30 scenarios, all run on one cut. */
export async function seedLargeComparison(server: WorkspaceServer): Promise<Scene> {
  const trial = await setScene(server, { sources: SOURCES });
  const cut = await trial.enterCut(OUTCOMES);
  for (let version = 1; version <= 20; version++) {
    const scenarios = Array.from({ length: 29 }, (_, index) => {
      const discount = ((index + 1) / 31).toFixed(2);
      const overrides = { discount, informativeWeight: version > 12 && index % 5 === 0 ? "0.4" : "0.9" };
      return scenarioFields(`s${index}`, index, `Discount ${discount}`, overrides);
    });
    const primary = { robust: "yes", informativeWeight: "0.8", discount: String(version / 20) };
    await trial.saveVersion({ fields: Object.assign(primary, ...scenarios), cutId: cut.id });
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
