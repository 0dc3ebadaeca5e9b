import { readTable } from "@priorwork/data/readers";
import { rowAt } from "@priorwork/data/table";
import { download } from "./download";
import { matrix, matrixCells, scenarioFields, seedLargeComparison, verdict } from "./compare-steps";
import { setScene } from "./scene";
import { field, openTab, press } from "./steps";
import { expect, expectAccessible, test } from "./support";

// Against a history of 0 with standard error 0.5, at discount d, an estimate of 3 with standard error 1 gives a
// posterior mean of 3 / (1 + 4d), and a probability of benefit of Φ(3 / √(1 + 4d)).
const TRIAL = {
  measure: { endpoint: "effect", contrast: "difference", better: "higher", unit: "points" },
  sources: { "Earlier study": { estimate: 0, se: 0.5 } },
} as const;
const OUTCOMES = { effect: { estimate: 3, se: 1 } };
const FORMULA = "=SUM(1,1)";

test("a lead sees what changed between two versions, and which input moved the result", async ({
  page,
  server,
}) => {
  const trial = await setScene(server, TRIAL);
  await trial.lead.open(page, `${trial.path}/evidence`);
  await openTab(page, "Compare");
  await expect(page.getByText("No versions to compare yet")).toBeVisible();

  await trial.saveVersion({
    fields: { discount: "0.25", ...scenarioFields("old", 1, "Light", { discount: "0.1" }) },
  });
  const cut = await trial.enterCut(OUTCOMES);
  await trial.saveVersion({
    fields: { discount: "0.75", ...scenarioFields("new", 1, FORMULA, { discount: "1" }) },
    cutId: cut.id,
  });
  await page.reload();
  await expect(page.getByText("A comparison needs two results")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Run Version 1 · Final");

  await expect(verdict(page)).toHaveText(
    "The decision flips: the rule is no longer met. The choice of prior moved the result most: " +
      "the treatment effect by −0.75 points and the rule's probability by −5.0 percentage points.",
  );
  const results = page
    .getByRole("table", { name: "The two results beside no borrowing" })
    .locator("tbody tr");
  await expect(results).toHaveText([
    /1\.50.*98\.3% Rule met.*3\.00.*99\.9%/,
    /Post hoc.*0\.75.*93\.3% Rule not met.*3\.00/,
  ]);
  await expect(page.getByRole("region", { name: "What changed" })).toContainText(
    "Discount: from 0.25 to 0.75.",
  );
  await expect(page.getByRole("img", { name: "Change in the treatment effect" })).toContainText("Prior−0.75");
  await expect(page.getByRole("figure", { name: "Priors and posteriors" })).toContainText(
    "Posterior, Version 1",
  );
  for (const [scenario, mark] of [
    ["Primary analysis", "Rule not met, flipped"],
    ["Primary analysis", "Scenario changed"],
    [FORMULA, "Scenario added"],
    ["Light", "Scenario removed"],
  ] as const) {
    await expect(matrixCells(page, scenario).last().getByRole("img", { name: mark })).toBeVisible();
  }
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }

  await test.step("tables download with names as text, and with their labels", async () => {
    expect(String(await download(page, "Scenarios by version", "CSV table"))).toContain(
      `"'${FORMULA}",2,Final,Post hoc,Added,`,
    );
    const table = readTable(await download(page, "Scenarios by version", "Excel workbook"), "a.xlsx", {
      headerRow: 4,
    });
    expect(rowAt(table, 4).slice(0, 6)).toEqual([
      FORMULA,
      2,
      "Final",
      "Post hoc",
      "Added",
      expect.closeTo(0.6, 10),
    ]);
    expect(String(await download(page, "Change in the treatment effect", "CSV table"))).toMatch(
      /post hoc.*Without borrowing: 3\.00/,
    );
  });

  await test.step("the pair and the scenario are in the address", async () => {
    await press(page, "Swap them");
    await expect(verdict(page)).toContainText("the rule is now met");
    await field(page, "Scenario").selectOption("No borrowing");
    await expect(page).toHaveURL(new RegExp(`from=2.${cut.id}&to=1.${cut.id}&scenario=no-borrowing`));
    await page.reload();
    await expect(verdict(page)).toContainText("No input of this result changed.");
    await page.goBack();
    await expect(verdict(page)).toContainText("by +0.75 points");
  });

  await test.step("a prior is not set against a result, and a bad address falls back", async () => {
    await page.getByRole("checkbox", { name: "Prior only" }).check();
    await expect(matrix(page, "Set apart")).toBeVisible();
    await field(page, "From").selectOption("Version 1 · Prior only");
    await expect(page.getByText("These two results do not measure the same thing")).toBeVisible();
    await expect(page.getByRole("figure")).toHaveCount(0);
    await expectAccessible(page);
    await page.goto(`${trial.path}/compare?versions=x,99999999999,7&cuts=%00&from=1&from=2&show=constructor`);
    await expect(verdict(page)).toContainText("no longer met");
  });
});

test("a blinded member compares priors only, whatever the address asks for", async ({
  page,
  server,
  openPage,
}) => {
  const trial = await setScene(server, TRIAL);
  for (const discount of ["0.25", "0.75"])
    await trial.saveVersion({ fields: { discount, referenceSd: "5" } });
  await trial.lead.open(page, `${trial.path}/compare`);
  const custodian = await openPage();
  await (await trial.addMember("custodian")).open(custodian, `${trial.path}/data/new`);
  await custodian.getByRole("radio", { name: "Interim", exact: true }).check();
  await custodian.getByLabel("Estimate").fill("3");
  await custodian.getByLabel("Standard error").fill("1");
  await custodian.getByRole("button", { name: /^Save/ }).click();
  await custodian.waitForURL(/data$/);
  await openTab(custodian, "Compare");
  await press(custodian, "Run the 2 missing");
  await expect(verdict(custodian)).toContainText("The decision flips");
  await press(custodian, "Swap them");
  await expect(custodian).toHaveURL(/cuts=/);

  await page.goto(custodian.url());
  await expect(page.getByText("Interim 1 is sealed")).toBeVisible();
  // The sample size is the discount times (5 / 0.5)².
  await expect(verdict(page)).toHaveText(/^Priors only.*effective sample size by \+50\.0 participants/);
  expect(await page.content()).not.toMatch(/Rule (not )?met|"probabilities\\?":\[\d/);
  await expectAccessible(page);
});

test("twenty versions fit a desktop, scroll within a tablet, and download whole", async ({
  page,
  server,
}) => {
  const { lead, path } = await seedLargeComparison(server);
  await page.setViewportSize({ width: 1440, height: 900 });
  await lead.open(page, `${path}/compare`);
  await expect(matrixCells(page, "No borrowing")).toHaveCount(4);
  await press(page, "All");
  await expect(matrixCells(page, "No borrowing")).toHaveCount(20);
  const overflowOf = (element: Element) => element.scrollWidth - element.clientWidth;
  expect(await matrix(page).locator("..").evaluate(overflowOf)).toBe(0);
  await expectAccessible(page);

  await page.setViewportSize({ width: 820, height: 1180 });
  await expect.poll(() => page.locator("html").evaluate(overflowOf)).toBe(0);
  const workbook = await download(page, "Scenarios by version", "Excel workbook");
  expect(readTable(workbook, "a.xlsx", { headerRow: 4 }).rowCount).toBe(20 * 31);
});
