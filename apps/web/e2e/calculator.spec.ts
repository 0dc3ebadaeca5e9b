import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { box, cell, openSection, panel, resultRow } from "./editor-steps";
import { choose, field, press } from "./steps";
import { expect, expectAccessible, test } from "./support";

const COMMAND = fileURLToPath(new URL("../../cli/dist/priorwork.js", import.meta.url));

const pick = (page: Page, label: string) => field(page, "Start from").selectOption({ label });
const staleNotice = (page: Page) => page.getByText("Out of date: these results are for earlier settings");

async function saved(page: Page, start: () => Promise<void>): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return file.path();
}

test.beforeEach(async ({ page }) => {
  await page.goto("/calculator");
  // Beta(1 + 12 + 18, 1 + 48 + 72) has mean 31/152.
  await expect(resultRow(page, "With borrowing")).toContainText("20.4");
});

test("opens on a synthetic example, beside no borrowing, in either unit", async ({ page }) => {
  await expect(page.getByRole("heading", { name: "Result" })).toContainText("Synthetic example");
  // Beta(19, 73) has mean 19/92.
  await expect(resultRow(page, "No borrowing")).toContainText("20.7");
  await expect(page.getByRole("columnheader", { name: "Risk difference (percentage points)" })).toBeVisible();
  await choose(page, "Proportion");
  await expect(resultRow(page, "With borrowing")).toContainText("0.204");
  await pick(page, "Blank, for your own figures");
  await expect(page.getByText("No results yet")).toBeVisible();
  await press(page, "Undo");
  await expect(resultRow(page, "With borrowing")).toContainText("0.204");
});

test("says what a precision implies, goes backwards, and converts units", async ({ page }) => {
  await pick(page, "Effect: what a precision implies");
  const implications = panel(page, "What the prior implies");
  await expect(implications).toContainText(
    "95% sure that the new effect is within 9.80 percentage points of the true historical one; " +
      "31.7% that it is more than 5 away.",
  );
  await expect(implications).toContainText("would be −1.8 to 17.8 percentage points");
  // 8 ± 1.96 √(25 + 9).
  await expect(implications).toContainText(
    "−3.4 to 19.4 percentage points, with the history's own uncertainty",
  );

  await page.getByText("Set it from a clinical statement").click();
  await box(page, "Within").fill("1.96");
  await press(page, "Set the precision");
  await expect(box(page, /^Precision/)).toHaveValue("1");
  await expect(implications).toContainText("would be 6.04 to 9.96 percentage points");

  await openSection(page, "Outcome");
  await press(page, "Convert everything to proportion");
  await expect(box(page, /^Precision/)).toHaveValue("10000");
  await expect(cell(page, "Study 1", "Estimate")).toHaveValue("0.08");
  await expect(implications).toContainText("would be 0.0604 to 0.0996");
});

test("shows how a robust mixture's conclusion depends on its weight", async ({ page }) => {
  await pick(page, "Effect: a robust mixture in conflict");
  await expect(resultRow(page, "With borrowing")).toContainText("96.0%");
  await expect(resultRow(page, "No borrowing")).toContainText("97.7%");
  await expect(panel(page, "How much is borrowed")).toContainText("1.6%");
  await expect(panel(page, "How much is borrowed")).toContainText("0.0162");
  await box(page, "Informative weight").fill("0,95");
  await expect(resultRow(page, "With borrowing")).toContainText("74.7%");
  await cell(page, "Study 1", "Standard error").fill("1");
  await expect(panel(page, "Agreement with the history")).toContainText("z = 2.83, p = 0.00468");
});

test("builds a published robust MAP prior, and carries its mixture through RBesT's JSON", async ({
  page,
}) => {
  await pick(page, "Binary: a published robust MAP prior");
  await expect(page.getByRole("heading", { name: "Result" })).toContainText("Baeten et al. (2013)");
  // The reference values are 0.2415, 0.9936, 0.3529 and 0.9026.
  await expect(resultRow(page, "With borrowing")).toContainText(/24\.2.*99\.4%/);
  await expect(panel(page, "How much is borrowed")).toContainText(
    /90\.3%.*Heterogeneity between studies0\.353/,
  );
  await expect(page.getByRole("img", { name: "Forest plot of the meta-analysis" })).toContainText(
    /Study 8.*New trial/,
  );
  await expect(page.getByRole("img", { name: "Borrowing across the plausible outcomes" })).toBeVisible();

  await press(page, "Show the mixture");
  await expect(page.getByRole("row", { name: /^Vague 1/ })).toContainText("0.2");
  await expectAccessible(page);
  await press(page, "Informative part for RBesT");
  const file = await saved(page, () => page.getByRole("menuitem").click());
  await press(page, "Pin as the prior");
  await expect(field(page, "Method")).toHaveValue("given");
  await expect(panel(page, "Mixture for the protocol")).toBeHidden();
  await expect(resultRow(page, "With borrowing")).toContainText("99.4%");
  const firstShape = page.getByRole("group", { name: "Prior", exact: true }).getByRole("textbox").nth(1);
  const pinned = await firstShape.inputValue();

  await firstShape.fill("500");
  await page.getByText("Import from RBesT").click();
  await box(page, "Mixture JSON").fill("mixbeta(c(1, 2, 3))");
  await press(page, "Import");
  await expect(page.getByText("This is not JSON.")).toBeVisible();
  await expect(box(page, "Mixture JSON")).toHaveValue("mixbeta(c(1, 2, 3))");
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(firstShape).toHaveValue(pinned);
});

test("gives a single-arm trial the bias that would change its conclusion", async ({ page }) => {
  await pick(page, "Binary: a single-arm trial");
  await expect(resultRow(page, "Single arm")).toContainText(
    "The rule would no longer be met if the history were biased",
  );
});

test("keeps its state in the fragment, and sends it nowhere", async ({ page, openPage }) => {
  const sent: string[] = [];
  page.on("request", (request) =>
    sent.push(request.url() + request.postData() + JSON.stringify(request.headers())),
  );
  await cell(page, "Study 1", "Participants").fill("98765");
  await expect(page).toHaveURL(/#.*history\.0\.n=98765/);
  const link = page.url();
  await page.reload();
  await expect(cell(page, "Study 1", "Participants")).toHaveValue("98765");

  await page.getByRole("link", { name: "Skip to content" }).press("Enter");
  await expect(page).toHaveURL(link);
  await pick(page, "Count: an unknown precision");
  await expect(cell(page, "Study 1", "Exposure")).toHaveValue("180");
  await page.goBack();
  await expect(cell(page, "Study 1", "Participants")).toHaveValue("98765");
  expect(sent.filter((request) => request.includes("98765"))).toEqual([]);

  const other = await openPage();
  await other.goto(link.replace(/#.*/, ""));
  await expect(cell(other, "Study 1", "Participants")).toHaveValue("120");
  await other.goto(link);
  await expect(cell(other, "Study 1", "Participants")).toHaveValue("98765");
  for (const damaged of [link.slice(0, -12), link.replace(/#.*/, "#%E0%A4%A")]) {
    await other.goto(damaged);
    await expect(other.getByText("This link is damaged or was cut short")).toBeVisible();
    await expect(resultRow(other, "With borrowing")).toContainText("20.4");
  }
});

test("answers bad input at the field, keeps it, and marks the plots as out of date", async ({ page }) => {
  const cases = [
    [box(page, "Discount"), "50", /from 0 to 1; got 50/],
    [box(page, "Discount"), "", /Enter a number/],
    [cell(page, "Study 1", "Participants"), "1,200", /could mean 1200 or 1\.200/],
    [cell(page, "Control", "Events"), "91", /at most the number of participants, which is 90/],
    [cell(page, "Treatment", "Events"), "0x10", /Must be a number/],
  ] as const;
  for (const [input, text, message] of cases) {
    const before = await input.inputValue();
    await input.fill(text);
    await expect(input).toHaveAccessibleDescription(message);
    await expect(input).toHaveValue(text);
    await expect(staleNotice(page)).toBeVisible();
    await expect(page.getByRole("button", { name: "Export", exact: true })).toBeDisabled();
    await press(page, "Go to the field");
    await expect(input).toBeFocused();
    await input.fill(before);
    await expect(staleNotice(page)).toBeHidden();
  }
});

test("is worked by keyboard", async ({ page }) => {
  await field(page, "Method").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Discount" })).toContainText("a study of 120");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Explain: Discount" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  await expect(resultRow(page, "With borrowing")).toContainText("20.7");
  await page.keyboard.press("End");
  // Pooled: 43/212.
  await expect(resultRow(page, "With borrowing")).toContainText("20.3");
  await page.keyboard.press("ArrowLeft");
  await expect(box(page, "Discount")).toHaveValue("0.99");
  await page.getByRole("button", { name: "Table of Control risk" }).press("Enter");
  await expect(page.getByRole("table", { name: "Control risk" }).getByRole("columnheader")).toContainText([
    "Prior",
    "Posterior",
  ]);
});

test("downloads a chart, and an analysis file that the command runs", async ({ page }) => {
  const chartAs = (name: string) =>
    saved(page, async () => {
      await press(page, "Download Control risk");
      await page.getByRole("menuitem", { name }).click();
    });
  const svg = readFileSync(await chartAs("SVG image"), "utf8");
  for (const text of ["Control risk", "Synthetic example.", "Risk (%)", "Posterior"])
    expect(svg).toContain(`>${text}<`);
  expect(svg).not.toContain("var(--");
  expect(readFileSync(await chartAs("PNG image")).toString("latin1", 1, 4)).toBe("PNG");
  expect(readFileSync(await chartAs("CSV table"), "utf8")).toContain("Risk (%),History in full,Prior,");

  const exported = (name: RegExp) =>
    saved(page, async () => {
      await page.getByRole("button", { name: "Export", exact: true }).click();
      await page.getByRole("menuitem", { name }).click();
    });
  const file = await exported(/Analysis file/);
  const result = JSON.parse(
    execFileSync(process.execPath, [COMMAND, "run", "--json", file], { encoding: "utf8" }),
  );
  expect(result.control.mean).toBeCloseTo(31 / 152, 10);
  expect(readFileSync(await exported(/R script/), "utf8")).toContain('compare("control mean", 0.203947,');
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`is accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await pick(page, "Count: an unknown precision");
    await choose(page, "Gamma mixture");
    await field(page, "Robust mixture").check();
    for (const title of ["Outcome", "Success rule", "Starting priors", "Prior checks"])
      await openSection(page, title);
    await expect(panel(page, "How much is borrowed")).toContainText("Bayes factor");
    await page.evaluate(() => scrollTo(0, 0));
    await expectAccessible(page);
    await cell(page, "Study 1", "Events").fill("-1");
    await expect(staleNotice(page)).toHaveCSS("opacity", "1");
    await expectAccessible(page);
  });
}
