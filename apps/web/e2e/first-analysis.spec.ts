import type { Page } from "@playwright/test";
import { box, cell, openSection, resultRow } from "./editor-steps";
import { administratorOf, setScene } from "./scene";
import {
  acceptInvitation,
  accountFor,
  expectHeading,
  field,
  follow,
  invite,
  openTab,
  press,
  signIn,
} from "./steps";
import { expect, expectAccessible, test, type WorkspaceServer } from "./support";

test.describe.configure({ mode: "serial" });
test.use({ embedded: true });

let editorUrl = "";

const expectSaved = (page: Page) => expect(page.getByText("Draft saved")).toBeVisible();

async function saveVersion(page: Page, number: number): Promise<void> {
  await press(page, "Save version");
  await page.getByRole("dialog").getByRole("button", { name: "Save version" }).click();
  await expectHeading(page, `Version ${number}`);
}

async function openEditor(page: Page, server: WorkspaceServer): Promise<void> {
  const lead = await administratorOf(server);
  await lead.open(page, editorUrl);
  await expect(resultRow(page, "With borrowing")).toBeVisible();
}

test("borrows from an earlier study, and finds the version after a restart", async ({ page, server }) => {
  const { lead, path, enterCut } = await setScene(server);
  await enterCut({ control: { events: 18, n: 90 } });
  await lead.open(page, `${path}/analysis`);
  editorUrl = page.url();

  await expect(field(page, "Method")).toHaveValue("power");
  await expect(box(page, "Discount")).toHaveValue("0.5");
  await expect(page.getByRole("button", { name: "Starting priors From Beta(1, 1)" })).toBeVisible();
  // Beta(1 + 12 + 18, 1 + 48 + 72) has mean 31/152, and Beta(19, 73) has 19/92.
  await expect(resultRow(page, "With borrowing")).toContainText("20.4");
  await expect(resultRow(page, "No borrowing")).toContainText("20.7");
  await expect(page.getByText("Needed before review")).toBeVisible();
  await box(page, "Why this discount").fill("Same sites, but five years earlier.");
  await expectAccessible(page);
  await saveVersion(page, 1);
  const hash = await page.getByText("Version hash").locator("+ dd").innerText();

  await server.restart();
  await page.goto(editorUrl);
  await follow(page, "Version 1");
  await expectHeading(page, "Version 1");
  await expect(resultRow(page, "With borrowing")).toContainText("20.4");
  await expect(page.getByText("Same sites, but five years earlier.")).toBeVisible();
  await expect(page.getByText(hash, { exact: true })).toBeVisible();
  await expectAccessible(page);
});

test("loses no edit to navigation, a closed tab or a lost connection", async ({
  page,
  context,
  server,
  openPage,
}) => {
  await openEditor(page, server);
  await box(page, "Discount").fill("half");
  await openTab(page, "Evidence");
  await page.goBack();
  await expect(box(page, "Discount")).toHaveValue("half");
  await expect(page.getByRole("button", { name: "Save version" })).toBeDisabled();

  const elsewhere = await openPage();
  await signIn(elsewhere);
  await box(page, "Discount").fill("0.3");
  await page.goto("about:blank");
  await expect(async () => {
    await elsewhere.goto(editorUrl);
    expect(await box(elsewhere, "Discount").inputValue()).toBe("0.3");
  }).toPass({ timeout: 15_000 });

  await page.goto(editorUrl);
  await expect(resultRow(page, "With borrowing")).toBeVisible();
  await context.setOffline(true);
  await box(page, "Discount").fill("0.25");
  await expect(page.getByText("Not saved: retrying")).toBeVisible();
  await context.setOffline(false);
  await expectSaved(page);

  await context.setOffline(true);
  await box(page, "Why this discount").fill("Typed without a connection.");
  await expect(page.getByText("Not saved: retrying")).toBeVisible();
  await page.close();
  await context.setOffline(false);
  const reopened = await context.newPage();
  await reopened.goto(editorUrl);
  await expect(box(reopened, "Why this discount")).toHaveValue("Typed without a connection.");
  await expectSaved(reopened);

  await elsewhere.reload();
  await expect(box(elsewhere, "Discount")).toHaveValue("0.25");
  await expect(box(elsewhere, "Why this discount")).toHaveValue("Typed without a connection.");
});

test("marks hypothetical outcomes, keeps them out of a version, and runs that on a cut", async ({
  page,
  server,
}) => {
  await openEditor(page, server);
  await field(page, "Preview on").selectOption("none");
  await cell(page, "Control", "Events").fill("30");
  await cell(page, "Control", "Participants").fill("60");
  await expect(page.getByRole("heading", { name: "Result" })).toContainText("Hypothetical outcomes");
  // At a discount of 0.25: (1 + 6 + 30) / (2 + 30 + 60).
  await expect(resultRow(page, "With borrowing")).toContainText("40.2");

  await saveVersion(page, 2);
  await expect(page.getByRole("heading", { name: "Result" })).toContainText("Prior only");
  await press(page, "Run and store");
  // (1 + 6 + 18) / (2 + 30 + 90).
  await expect(resultRow(page, "With borrowing")).toContainText("20.5");
});

test("refuses an informative initial prior until it is declared as elicited", async ({ page, server }) => {
  await openEditor(page, server);
  await openSection(page, "Starting priors");
  await page.getByRole("group", { name: "Initial prior" }).getByLabel("Beta b").fill("97");
  const declaration = field(page, "Elicited from experts, not taken from earlier studies");
  await expect(declaration).toHaveAccessibleDescription(/worth more than two observations/);
  await expect(page.getByRole("button", { name: "Save version" })).toBeDisabled();
  await declaration.check();
  await expect(page.getByRole("button", { name: "Save version" })).toBeEnabled();
  await press(page, "Restore defaults");
  await expectSaved(page);
});

test("shows a viewer the draft without a way to change it", async ({ page, server, openPage }) => {
  await openEditor(page, server);
  const [viewer, account] = [await openPage(), accountFor("Viewer")];
  await acceptInvitation(viewer, await invite(page, account, "Viewer"), account);
  await viewer.goto(editorUrl);
  await expect(resultRow(viewer, "With borrowing")).toContainText("20.5");
  await expect(box(viewer, "Discount")).not.toBeEditable();
  await expect(field(viewer, "Method")).toBeDisabled();
  await expect(viewer.getByRole("button", { name: "Save version" })).toHaveCount(0);
});
