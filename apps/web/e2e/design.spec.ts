import type { Page } from "@playwright/test";
import { SPONDYLITIS_ARMS } from "@priorwork/domain/published";
import { evaluateDesign } from "@priorwork/stats";
import { downloadText } from "./download";
import { box, openSection, panel } from "./editor-steps";
import { setScene } from "./scene";
import { expectHeading, field, follow, openTab, press } from "./steps";
import { expect, expectAccessible, test } from "./support";

/** A true control rate and effect, and the probability of success from an independent calculation. */
const TRUTHS = [
  [0.1, 0, 0.000030225],
  [0.25, 0, 0.017946244],
  [0.4, 0, 0.125262138],
  [0.6, 0, 0.201850845],
  [0.1, 0.3, 0.406719801],
  [0.4, 0.3, 0.695820548],
  [0.6, 0.3, 0.714496466],
] as const;
const POWER = 0.668521608;

const figure = (page: Page, name: string) =>
  page
    .getByRole("list", { name: "Main figures" })
    .getByRole("listitem", { name, exact: true })
    .locator("strong");
const percentIn = async (page: Page, name: string) => Number.parseFloat(await figure(page, name).innerText());
const solver = (page: Page, title: string) => panel(page, "Solvers").getByRole("region", { name: title });

async function saveVersion(page: Page): Promise<void> {
  await press(page, "Save version");
  await page.getByRole("dialog").getByRole("button", { name: "Save version" }).click();
}

test("a robust MAP prior built in the editor has the reference power, which a version keeps", async ({
  page,
  server,
}) => {
  test.slow();
  const scene = await setScene(server, {
    measure: { endpoint: "binary", contrast: "difference", better: "higher", unit: "" },
    target: { name: "ASAS20 response", cutoff: "Week 6" },
    sources: {},
  });
  await test.step("eight studies are pasted and decided at once", async () => {
    await scene.lead.open(page, `${scene.path}/evidence/new/table`);
    const rows = SPONDYLITIS_ARMS.map(({ events, n }, index) => `Study ${index + 1}\t${events}\t${n}`);
    await box(page, "Cells copied from a spreadsheet").fill(["study\tr\tn", ...rows].join("\n"));
    await box(page, "Assessed at").fill("Week 6");
    await press(page, "All 4 match");
    await press(page, "Add 8 sources and borrow");
    await expect(box(page, "Evidence")).toHaveAccessibleDescription(/Say where this can be verified/);
    await box(page, "Evidence").fill("The review's second table");
    await press(page, "Add 8 sources and borrow");
    await expect(page.getByText("8 considered: 8 usable")).toBeVisible();
  });
  await openTab(page, "Analysis");
  await field(page, "Method").selectOption("map");
  await field(page, "Robust mixture").check();
  const beta = (group: string, name: string) =>
    page.getByRole("group", { name: group, exact: true }).getByRole("textbox", { name: `Beta ${name}` });
  await beta("Vague part", "a").fill("1");
  await beta("Vague part", "b").fill("1");
  await openSection(page, "Starting priors");
  await beta("Treatment arm's prior", "a").fill("0.5");
  await expect(page.getByText("Draft saved")).toBeVisible();

  await test.step("the Design screen gives its power", async () => {
    await openTab(page, "Design");
    await expect(page.getByText("No design yet")).toBeVisible();
    await box(page, /^Assumed/).fill("300");
    await expect(panel(page, "Settings")).toContainText("up to 100; got 300");
    await box(page, /^Assumed/).fill("30");
    await box(page, /^Expected/).fill("");
    await box(page, /^Expected/).pressSequentially("25.0");
    await expect(box(page, /^Expected/)).toHaveValue("25.0");
    await box(page, "Participants on treatment").fill("24");
    await box(page, "Participants on control").fill("6");
    await box(page, "Success bound").fill("95");
    await expect(figure(page, "Power")).toHaveText("66.9%");
    await expect(panel(page, "Figures")).toContainText("single final look");
    await expect(page.getByRole("img", { name: "Type I error" })).toContainText("Nominal 5%");
  });

  await test.step("and its probability of success at each named truth", async () => {
    const patch: Record<string, string> = { "design.truths.count": String(TRUTHS.length) };
    for (const [index, [control, effect]] of TRUTHS.entries()) {
      for (const [name, value] of Object.entries({ name: `Case ${index + 1}`, control, effect }))
        patch[`design.truths.${index}.${name}`] = String(value);
    }
    await scene.api.analysis.saveDraft.mutate({ ...scene.place, patch });
    await expect(page.getByRole("row", { name: "Case 7" })).toContainText("71.4%");
    const table = await downloadText(page, "Probability of success at the stated truths", "CSV table");
    const chances = table
      .split("\r\n")
      .slice(4)
      .map((line) => Number(line.split(",").at(-2)));
    const expected = [POWER, ...TRUTHS.map(([, , chance]) => chance)].map((chance) =>
      expect.closeTo(chance, 5),
    );
    expect(chances).toEqual(expected);
    const file: unknown = JSON.parse(await downloadText(page, "the design", "JSON"));
    expect(evaluateDesign(file).success).toEqual(expected);
    await expectAccessible(page);
  });

  await test.step("a version stores the figures, and its review explains them", async () => {
    await saveVersion(page);
    await page.waitForURL(/design\?version=1$/);
    await expect(panel(page, "Figures")).toContainText("Version 1, draft. Stored.");
    await expect(figure(page, "Power")).toHaveText("66.9%");
    await expect(panel(page, "Sample size")).toContainText(
      /borrowing saves \d+ participants on control and \d+ on treatment/,
    );
    await expectAccessible(page);
    await follow(page, "The version in full");
    await expect(panel(page, "Design")).toContainText("66.9%");
    await follow(page, "Open its review");
    await expect(panel(page, "Design")).toContainText("the chance that the trial succeeds is 66.9%");
  });
});

test("solvers change the draft, long work can be cancelled, and an invalid design blocks a version", async ({
  page,
  server,
}) => {
  test.slow();
  const scene = await setScene(server, { fields: { "design.effect": "-0.1" } });
  await scene.saveVersion();
  await scene.lead.open(page, `${scene.path}/design`);

  await test.step("the curves follow a slider", async () => {
    const worst = await percentIn(page, "Type I error at worst");
    await page.getByRole("slider", { name: "Discount" }).press("End");
    await expect.poll(() => percentIn(page, "Type I error at worst")).toBeGreaterThan(worst);
  });

  await test.step("answers go into the draft", async () => {
    await field(page, "Limit on the type I error").fill("10");
    await press(page, "Find the amount");
    await press(page, "Apply to the draft");
    await expect.poll(() => percentIn(page, "Type I error at worst")).toBeLessThanOrEqual(10);
    expect(await percentIn(page, "Power")).toBeLessThan(80);

    await press(page, "Find the size");
    await expect(solver(page, "Sample size")).toContainText("borrowing saves");
    await press(page, "Apply to the draft");
    await expect.poll(() => percentIn(page, "Power")).toBeGreaterThanOrEqual(80);
    await saveVersion(page);
    await page.waitForURL(/design\?version=2$/);
    await page.goto(`${scene.path}/review/2?since=1`);
    await expect(
      page.getByText(/^Size: from 120 participants on treatment and 120 on control to/),
    ).toBeVisible();
  });

  await test.step("long work is cancelled, and other settings start afresh", async () => {
    // With a margin, a wide range and the largest arms, solving this takes over ten seconds.
    const patch = {
      method: "commensurate",
      precisionKind: "mixture",
      "success.0.bound": "0.01",
      "design.drift.min": "0.1",
      "design.drift.max": "0.95",
    };
    await scene.api.analysis.saveDraft.mutate({ ...scene.place, patch });
    await openTab(page, "Design");
    await box(page, "Participants on treatment").fill("100000");
    await box(page, "Participants on control").fill("100000");
    await expect(figure(page, "Power")).toHaveText(">99.9%");
    await press(page, "Find the amount");
    const amount = solver(page, "Amount of borrowing");
    await expect(amount.getByRole("progressbar")).toHaveAttribute("value", /^0\./);
    await amount.getByRole("button", { name: "Cancel" }).click();
    await expect(amount).toContainText("Cancelled");
    await expect(amount.getByRole("progressbar")).toBeHidden();
    await box(page, "Participants on treatment").fill("100");
    await box(page, "Participants on control").fill("0");
    await expect(panel(page, "Figures")).toContainText("there is no trial without borrowing");
    await expect(amount).not.toContainText("Cancelled");
  });

  await test.step("the editor points to an invalid design", async () => {
    await box(page, "Target power").fill("0.8");
    await expect(page.getByRole("button", { name: "Save version" })).toBeDisabled();
    await openTab(page, "Analysis");
    await saveVersion(page);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Design, target power");
    await follow(page, "Design screen");
    await press(page, "Remove the design");
    await press(page, "Remove");
    await expectHeading(page, "Design");
    await expect(page.getByText("No design yet")).toBeVisible();
  });
});
