// Follows docs/tutorial.md, step by step.
import type { Locator, Page } from "@playwright/test";
import { box, resultRow } from "./editor-steps";
import { administratorOf } from "./scene";
import { choose, expectHeading, field, press } from "./steps";
import { expect, expectAccessible, test } from "./support";

test.describe.configure({ mode: "serial" });

let editorUrl = "";

/** Counts every press of the pointer on the page, whichever step makes it. */
async function countClicks(page: Page) {
  const counted = { clicks: 0 };
  await page.exposeFunction("countClick", () => counted.clicks++);
  await page.addInitScript('addEventListener("pointerdown", () => countClick(), true)');
  return counted;
}

/** As someone who never uses Tab. */
async function clickAndType(input: Locator, text: string) {
  await input.click();
  await input.page().keyboard.insertText(text);
}

async function typeCounts(page: Page, group: string, events: string, participants: string) {
  const figures = page.getByRole("group", { name: group, exact: true });
  await clickAndType(figures.getByLabel("Events"), events);
  await clickAndType(figures.getByLabel("Participants"), participants);
}

async function useTemplate(page: Page, name: string) {
  await press(page, "Start from…");
  await choose(page, name);
  await press(page, "Use this template");
}

test("a newcomer saves an analysis of their own figures in 18 clicks, by mouse alone", async ({
  page,
  server,
}) => {
  const counted = await countClicks(page);
  await (await administratorOf(server)).open(page, "/");

  await test.step("1. Describe your trial", async () => {
    await page.getByRole("link", { name: "Quick start" }).click();
    await expect(page.getByRole("button", { name: "Create the project and borrow" })).toBeEnabled();
    await expect(field(page, "Project name")).toBeFocused();
    await page.keyboard.insertText("My first trial");
    await choose(page, "Double-blind");
    await clickAndType(field(page, "Population"), "Adults in hospital");
    await clickAndType(field(page, "Outcome"), "Death from any cause");
    await clickAndType(field(page, "Cutoff"), "Day 30");
    await choose(page, "Lower is better");
  });

  await test.step("2. Add an earlier study", async () => {
    await typeCounts(page, "Control arm, as published", "24", "120");
    await clickAndType(field(page, "Assessed at"), "Day 30");
    await press(page, "All 4 match");
    await page.keyboard.insertText("Study report, section 3");
  });

  await test.step("3. Enter your outcomes", async () => {
    await typeCounts(page, "Control", "18", "90");
    await typeCounts(page, "Treatment", "9", "92");
    await field(page, "I understand that this unblinds the project").check();
    await expectAccessible(page);
    await press(page, "Create the project and borrow");
  });

  await test.step("4. Read the result, and save it", async () => {
    await expectHeading(page, "Analysis");
    editorUrl = page.url();
    // Beta(1 + 12 + 18, 1 + 48 + 72) has mean 31/152, and Beta(19, 73) has 19/92.
    await expect(resultRow(page, "With borrowing")).toContainText("20.4");
    await expect(resultRow(page, "No borrowing")).toContainText("20.7");
    await press(page, "Save version");
    await page.getByRole("dialog").getByRole("button", { name: "Save version" }).click();
    await expectHeading(page, "Version 1");
    await expect(resultRow(page, "With borrowing")).toContainText("20.4");
    await expect(page.getByText("Post hoc").first()).toBeVisible();
  });

  expect(counted.clicks).toBe(18);
});

test("5. tries other priors, undoes them, and finds things", async ({ page, server }) => {
  await (await administratorOf(server)).open(page, editorUrl);
  const [method, discount] = [field(page, "Method"), box(page, "Discount")];
  await press(page, "Explain: Discount");
  await expect(page.getByRole("dialog", { name: "Discount" })).toContainText("a study of 120");
  await page.keyboard.press("Escape");

  const thumb = page.getByRole("slider", { name: "Discount" });
  const { x, y } = (await thumb.boundingBox())!;
  await thumb.hover();
  await page.mouse.down();
  await page.mouse.move(x + 300, y, { steps: 12 });
  await page.mouse.up();
  await expect(discount).toHaveValue("1");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(discount).toHaveValue("0.5");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(discount).toHaveValue("1");

  // In a text field the same keys take back the typing alone.
  await box(page, "Why this discount").pressSequentially("Same");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(box(page, "Why this discount")).not.toHaveValue("Same");
  await expect(discount).toHaveValue("1");

  await useTemplate(page, "Robust MAP prior");
  await expect(method).toHaveValue("map");
  await expect(box(page, "Informative weight")).toHaveValue("0.8");
  await press(page, "Undo");
  await expect(discount).toHaveValue("1");

  await press(page, "Start from…");
  await choose(page, "A saved analysis");
  await press(page, "Use its settings");
  await expect(discount).toHaveValue("0.5");

  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.type("earlier");
  await expect(page.getByRole("option", { name: /^Earlier study/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectHeading(page, /^Earlier study/);

  await press(page, "Search");
  await page.keyboard.type("post hoc");
  await page.keyboard.press("Enter");
  await expectHeading(page, "Glossary");
  await expect(page.locator("#post-hoc")).toBeInViewport();
});

test("a quick start that loses its connection half way is finished without a second project", async ({
  page,
  server,
}) => {
  const administrator = await administratorOf(server);
  await administrator.open(page, "/projects/new/quick");
  const typed = {
    "Project name": "Interrupted trial",
    Population: "Adults",
    Outcome: "Relapse",
    Cutoff: "Day 30",
    "Assessed at": "Day 30",
  };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  for (const option of ["Double-blind", "Lower is better"]) await choose(page, option);
  await typeCounts(page, "Control arm, as published", "24", "120");
  await press(page, "All 4 match");
  await page.keyboard.insertText("Study report");

  await page.route("**/sources.save", (route) => route.abort(), { times: 1 });
  await press(page, "Create the project and borrow");
  await expect(page.getByText("The project is partly made")).toBeVisible();
  await press(page, "Finish the project");
  await expectHeading(page, "Analysis");
  await expect(field(page, "Method")).toHaveValue("power");
  const { projects } = await administrator.api.projects.search.query({ find: "Interrupted" });
  expect(projects.filter(({ title }) => title === "Interrupted trial")).toHaveLength(1);
});
