import type { Page } from "@playwright/test";

export const scenarioRow = (page: Page, name: string) =>
  page
    .getByRole("table", { name: "Scenario results" })
    .getByRole("row")
    .filter({ has: page.getByRole("button", { name, exact: true }) });
