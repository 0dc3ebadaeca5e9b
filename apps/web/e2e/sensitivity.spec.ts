import type { Page } from "@playwright/test";
import { downloadText } from "./download";
import { matrixCells, verdict } from "./compare-steps";
import { box, cell, panel, resultRow } from "./editor-steps";
import { administratorOf, MORTALITY, setScene, type Trial } from "./scene";
import { scenarioRow } from "./sensitivity-steps";
import { enterCut, expectHeading, field, follow, openTab, press } from "./steps";
import { expect, expectAccessible, test } from "./support";

test.describe.configure({ mode: "serial" });

/** The prior 0.5 N(10, 0.25) + 0.5 N(10, 100), judged by whether P(effect > 12) exceeds 95%. */
const MIXTURE: Trial = {
  measure: { endpoint: "effect", contrast: "difference", better: "higher", unit: "points" },
  sources: { "Synthetic history": { estimate: 10, se: 0.5 } },
  fields: {
    method: "pooled",
    robust: "yes",
    informativeWeight: "0.5",
    "vague.0.mean": "10",
    "vague.0.sd": "10",
    "success.0.bound": "12",
    "success.0.probability": "0.95",
  },
};

let path = "";

const figure = (page: Page, name: string) => page.getByRole("figure", { name, exact: true });
const open = (page: Page, scenario: string) => scenarioRow(page, scenario).getByRole("button").click();

async function saveVersion(page: Page): Promise<void> {
  await press(page, "Save version");
  await page.getByRole("dialog").getByRole("button", { name: "Save version" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function expectThreeScenarios(page: Page): Promise<void> {
  await expect(scenarioRow(page, "Primary analysis")).toContainText("96.0%");
  await expect(scenarioRow(page, "Weight 0.95")).toContainText("74.7%");
  await expect(scenarioRow(page, "No borrowing")).toContainText("97.7%");
}

test("plans a scenario while blind, and shows three scenarios on the outcomes", async ({ page, server }) => {
  const trial = await setScene(server, MIXTURE);
  path = trial.path;
  await trial.lead.open(page, `${path}/evidence`);
  await openTab(page, "Sensitivity");
  await press(page, "Add a scenario");
  await box(page, "Name").clear();
  await box(page, "Name").pressSequentially("Weight 0.95");
  await box(page, "Rationale").fill("The history may be more relevant than we assume.");
  await box(page, "Informative weight").fill("0.95");
  await expect(page.getByText(/from 0\.5 to 0\.95/)).toBeVisible();
  await expectAccessible(page);
  await press(page, "Back to all scenarios");

  await cell(page, "Effect", "Estimate").fill("14");
  await cell(page, "Effect", "Standard error").fill("1");
  await expectThreeScenarios(page);
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.reload();
  await expectThreeScenarios(page);
  await expect(panel(page, "Conclusion")).toContainText("Hypothetical outcomes");
  expect(await downloadText(page, "Scenarios", "SVG image")).toContain("Hypothetical outcomes");
  await saveVersion(page);
  await expect(field(page, "Plan")).toHaveValue("1");

  await trial.enterCut({ effect: { estimate: 14, se: 1 } });
  await page.goto(`${path}/sensitivity`);
  await press(page, "Run and store");
  await expect(panel(page, "Conclusion")).toContainText("Version 1, stored result");
  await expectThreeScenarios(page);
  await expect(panel(page, "Conclusion")).toContainText(
    "The rule is met in 2 of 3 scenarios. It fails in “Weight 0.95”, and tips at an informative weight of 0.63",
  );
  await expect(scenarioRow(page, "Weight 0.95")).toContainText("Changes the decision");
  await expect(scenarioRow(page, "No borrowing")).not.toContainText("Changes the decision");
  await open(page, "Weight 0.95");
  await expect(figure(page, "Scenarios")).toContainText(
    /What changed.*0\.95.*What stayed fixed.*more relevant/,
  );
  await expect(page.getByRole("application")).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);

  await openTab(page, "Overview");
  await expect(page.getByText("The rule is met in 2 of 3 scenarios.")).toBeVisible();
});

test("finds the tipping point, maps the decision and shows the conflict", async ({ page, server }) => {
  await (await administratorOf(server)).open(page, `${path}/sensitivity`);
  // The parts give 0.0036 and 0.9756, and the Bayes factor is 0.01617, so 95% needs prior odds of 1.673.
  await expect(figure(page, "Informative weight")).toContainText("is met only below 0.626");

  const map = figure(page, "Informative weight against bias in the history");
  await expect(map).toContainText("The line is the decision boundary");
  await map.getByRole("application").focus();
  await expect(map.getByRole("status")).toContainText("rule met");
  for (let step = 0; step < 30; step++) await page.keyboard.press("ArrowRight");
  await expect(map.getByRole("status")).toContainText(/Informative weight: 1\.00.*rule not met/);
  await map.getByRole("application").hover({ position: { x: 5, y: 100 } });
  // At a weight of 0 only the vague part is left.
  await expect(map.getByRole("status")).toContainText(/Informative weight: 0\..*97\.6%/);

  await field(page, "Up").selectOption({ label: "Width of the vague part" });
  await page.reload();
  await expect(figure(page, "Informative weight against width of the vague part")).toBeVisible();
  expect(await downloadText(page, "Scenarios", "CSV table")).toMatch(/Weight 0\.95,.*74\.7%,Not met,Yes/);
  await expect(figure(page, "Prior predictive distribution")).toContainText("Current: 14");
  // 4 / √1.25.
  await expect(panel(page, "Conflict")).toContainText("z = 3.58");
});

test("compares two versions and names the input that moved the result", async ({ page, server }) => {
  await (await administratorOf(server)).open(page, `${path}/analysis`);
  await box(page, "Informative weight").fill("0.8");
  await saveVersion(page);
  await expectHeading(page, "Version 2");
  await expect(resultRow(page, "With borrowing")).toContainText("91.7%");

  await openTab(page, "Compare");
  await expect(verdict(page)).toContainText("The choice of prior moved the result most");
  await expect(panel(page, "What changed")).toContainText("Informative weight: from 0.5 to 0.8.");
  await expect(matrixCells(page, "Primary analysis")).toContainText(["96.0%", "91.7%"]);
  await expectAccessible(page);
});

test("adds the standard set, keeps a broken scenario apart, and hides sealed outcomes", async ({
  page,
  server,
  openPage,
}) => {
  const trial = await setScene(server, {
    sources: { "Synthetic A": { events: 24, n: 120 }, "Synthetic B": { events: 30, n: 130 } },
  });
  await trial.lead.open(page, `${trial.path}/sensitivity`);
  await press(page, "Add the standard set");
  await open(page, "Without Synthetic B");
  await press(page, "Edit");
  await box(page, "Discount").fill("half");
  await page.goBack();
  await expect(scenarioRow(page, "Without Synthetic B")).toContainText("No result");
  // Beta(1 + 54, 1 + 196) has mean 55/252.
  await expect(scenarioRow(page, "Full pooling")).toContainText("21.8");
  await open(page, "Without Synthetic B");
  await press(page, "Remove");
  await press(page, "Remove scenario");
  await expect(scenarioRow(page, "Without Synthetic B")).toHaveCount(0);
  await saveVersion(page);

  const custodian = await openPage();
  await (await trial.addMember("custodian")).open(custodian, `${trial.path}/data`);
  await enterCut(custodian, { control: { events: 1013, n: 4051 }, treatment: { events: 907, n: 4057 } });
  await openTab(custodian, "Sensitivity");
  await press(custodian, "Run and store");
  await expect(panel(custodian, "Conclusion")).toContainText(/Sealed: custodians only.*1013\/4051/);
  await expect(custodian.getByRole("link", { name: "Edit in the draft" })).toHaveCount(0);

  const response = await page.goto(custodian.url());
  expect(await response?.text()).not.toMatch(/\b(4051|4057)\b/);
  await expect(panel(page, "Conclusion")).toContainText("Prior only");
  await expect(field(page, "Data").getByRole("option")).toHaveText(["Hypothetical outcomes"]);
  await follow(page, "Edit in the draft");
  await expect(scenarioRow(page, "Without Synthetic A")).toBeVisible();
});

test("runs a scenario that handles a file's missing outcomes in another way", async ({ page, server }) => {
  const trial = await setScene(server, { sources: {}, fields: { method: "pooled" } });
  const outcomes = [...Array(20).fill("Y"), ...Array(70).fill("N"), ...Array(10).fill("")];
  await trial.addFileSource(
    "Synthetic file",
    ["ID,DIED", ...outcomes.map((died, index) => `P${index},${died}`)].join("\n"),
    [
      {
        step: "recode",
        column: "DIED",
        event: ["Y"],
        nonEvent: ["N"],
        whenMissing: "exclude",
        reason: "At random",
      },
    ],
  );
  await trial.enterCut({ control: { events: 10, n: 48 } });
  await trial.lead.open(page, `${trial.path}/sensitivity`);
  await press(page, "Add a scenario");
  await box(page, "Name").fill("Missing as deaths");
  await page
    .getByRole("group", { name: "Synthetic file" })
    .getByRole("combobox")
    .selectOption({ label: "Count rows with a missing outcome as events" });
  await press(page, "Back to all scenarios");
  await expect(scenarioRow(page, "Missing as deaths")).toContainText("computed when a saved version is run");
  await saveVersion(page);
  // (1 + 20 + 10) / (2 + 90 + 48), and (1 + 30 + 10) / (2 + 100 + 48).
  await expect(scenarioRow(page, "Primary analysis")).toContainText("22.1");
  await expect(scenarioRow(page, "Missing as deaths")).toContainText("27.3");
});

test("says why a run failed, on the version's page too", async ({ page, server }) => {
  const trial = await setScene(server, {
    measure: { ...MORTALITY, endpoint: "continuous" },
    sources: {},
  });
  await trial.lead.open(page, `${trial.path}/sensitivity`);
  await saveVersion(page);
  // A single arm, and a flat prior for its control.
  await trial.enterCut({ treatment: { mean: 3, sd: 2, n: 40 } });
  await page.goto(`${trial.path}/sensitivity`);
  await press(page, "Run and store");
  const failure = page.getByRole("status").filter({ hasText: "The run on “Final” failed" });
  await expect(failure).toContainText(
    "The primary analysis cannot be computed. The model must borrow something",
  );
  await expectAccessible(page);
  await page.goto(`${trial.path}/analysis/versions/1`);
  await expect(failure.getByRole("button", { name: "Start it again" })).toBeEnabled();
  await follow(page, "the draft");
  await expect(page.getByText("No results yet")).toBeVisible();
  await expect(page.getByRole("button", { name: "Save version" })).toBeDisabled();
});
