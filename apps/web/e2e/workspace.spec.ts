import type { Page } from "@playwright/test";
import { releaseWithoutPlan } from "./review-steps";
import { setScene } from "./scene";
import {
  acceptInvitation,
  accountFor,
  addSource,
  ADMINISTRATOR,
  choose,
  CONSENT,
  createProject,
  createTarget,
  decideSource,
  describeSource,
  enterCut,
  expectHeading,
  field,
  fillCounts,
  follow,
  invite,
  openTab,
  press,
  recordFinding,
  row,
  setUp,
  signIn,
  signOut,
  startProject,
  submitCredentials,
} from "./steps";
import { expect, expectAccessible, test } from "./support";

// The first test creates the administrator that the others sign in as.
test.describe.configure({ mode: "serial" });

const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const problem = (page: Page) => page.locator("form").getByRole("alert");

test("the setup link creates the administrator, once", async ({ page, server }) => {
  await page.goto("/");
  await expect(page.getByText("This server has no account yet")).toBeVisible();
  await expectAccessible(page);
  await page.goto(server.setupLink.slice(0, -1));
  await expectHeading(page, "This link no longer works");
  await setUp(page, server);
  await expectAccessible(page);
  await signOut(page);
  await page.goto(server.setupLink);
  await expectHeading(page, "This link no longer works");
});

test("an invitation works once, and the buttons follow the role", async ({ page, server, openPage }) => {
  const { lead, path, projectPath: project } = await setScene(server, { name: "Roles" });
  const sourceForm = `${path}/evidence/new`;
  await lead.open(page, project);
  const account = accountFor("Viewer");
  const link = await invite(page, account, "Viewer");
  const viewer = await openPage();
  await acceptInvitation(viewer, link, account);
  await expectHeading(viewer, "Roles");

  await openTab(viewer, "Evidence");
  await expect(row(viewer, "Earlier study")).toContainText("Usable");
  await expect(viewer.getByRole("link", { name: "Add a source" })).toHaveCount(0);
  await viewer.goto(sourceForm);
  await expectHeading(viewer, "Not open to your role");
  await viewer.goto(link);
  await expectHeading(viewer, "This link no longer works");
  await viewer.goto("/admin");
  await expectHeading(viewer, "Page not found");

  await page.reload();
  await row(page, account.email).getByRole("button", { name: "Change role" }).click();
  await choose(page, "Analyst");
  await page.getByRole("dialog").getByRole("button", { name: "Change role" }).click();
  await expect(row(page, account.email)).toContainText("Analyst");
  await viewer.goto(sourceForm);
  await expectHeading(viewer, "Add a source");

  await row(page, account.email).getByRole("button", { name: "Remove" }).click();
  await press(page, "Remove member");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await viewer.goto(project);
  await expectHeading(viewer, "Page not found");
});

test("a link into a project survives signing in", async ({ page: visitor, server }) => {
  const { projectPath } = await setScene(server, { name: "Shared link" });
  await visitor.goto(`${projectPath}/members`);
  expect(await visitor.content()).not.toContain("Shared link");
  await submitCredentials(visitor, accountFor("Administrator"));
  await expectHeading(visitor, "Members");
});

test("bad input and a lost connection keep what was typed", async ({ page }) => {
  await startProject(page, "Bad input");
  await describeSource(page, "Earlier study", { events: 130, n: 120 });
  await choose(page, "Harmonize and borrow");
  await press(page, "Save source");
  await expect(field(page, "Events")).toBeFocused();
  await expect(field(page, "Events")).toHaveValue("130");
  await expect(field(page, "Events")).toHaveAccessibleDescription(/at most .*120/);
  await expect(field(page, "Reason for the decision")).toHaveAccessibleDescription(
    "Give the reason for this decision.",
  );
  await expectAccessible(page);

  await field(page, "Events").fill("30");
  await field(page, "Reason for the decision").fill("Comparable.");
  await page.context().setOffline(true);
  await press(page, "Save source");
  await expect(problem(page)).toContainText("could not be reached");
  await page.context().setOffline(false);
  await press(page, "Save source");
  await expect(page.getByRole("img", { name: "Forest plot" })).toContainText("30/120");

  // Only the server knows the other sources' names.
  await follow(page, "Add a source");
  await field(page, "Study name").fill("earlier STUDY");
  await press(page, "Save as undecided");
  await expect(field(page, "Study name")).toBeFocused();
  await expect(field(page, "Study name")).toHaveAccessibleDescription(/already has a source with this name/);
});

test("a source is usable only once it is checked and decided", async ({ page }) => {
  await startProject(page, "Gate");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
  await describeSource(page, "Longer window", { events: 40, n: 100 });
  await recordFinding(page, "Follow-up", "Differs");
  await expect(page.getByText("Summary figures cannot be re-windowed")).toBeVisible();
  for (const decision of ["Harmonize and borrow", "Restrict to a subset", "Model the difference"]) {
    await expect(radio(page, decision)).toBeDisabled();
    await expect(radio(page, decision)).toHaveAccessibleDescription("Not open while follow-up differs.");
  }
  await press(page, "Save as undecided");
  await expect(row(page, "Longer window")).toContainText("Undecided");
  await expect(page.getByRole("link", { name: "Choose the prior" })).toHaveCount(0);
  await follow(page, "Longer window");
  await decideSource(page, "Do not borrow", "Reports day 90 only.");
  await expect(page.getByRole("table", { name: "Exclusions" })).toContainText("Reports day 90 only.");

  await follow(page, "Add a source");
  await describeSource(page, "Counts survivors", { events: 96, n: 120 });
  await recordFinding(page, "Coding", "Reversed");
  await page.getByLabel("exclusive and exhaustive").check();
  await decideSource(page, "Harmonize and borrow", "Survival is the complement of death.");
  await expect(row(page, "Counts survivors")).toContainText("Usable");
  await expect(page.getByRole("img", { name: "Forest plot" })).toContainText("24/120");

  await openTab(page, "Targets");
  await follow(page, "Edit 30-day mortality");
  await field(page, "Cutoff").fill("Day 60");
  await press(page, "Save and reopen harmonizations");
  await expectHeading(page, "Targets");
  await openTab(page, "Evidence");
  await expect(row(page, "Counts survivors")).toContainText("Reopened");
  await follow(page, "Counts survivors");
  await expect(field(page, "Events")).toHaveValue("96");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
});

test("a sealed cut stays unseen until its release is confirmed", async ({ page, server, openPage }) => {
  const scene = await setScene(server, { name: "Sealed" });
  const project = scene.projectPath;
  const custodian = await (await scene.addMember("custodian")).open(await openPage(), project);
  await enterCut(custodian, { kind: "Interim", control: { events: 1234567, n: 7654321 } });
  await follow(custodian, "Correct");
  const correction = custodian.getByRole("main");
  await fillCounts(custodian, "Control", { events: 1234568, n: 7654321 });
  await expect(correction.locator("textarea")).toHaveCount(0);
  const correctionForm = custodian.url();
  await choose(custodian, "A figure was entered wrongly");
  await press(custodian, "Save correction");
  await expect(row(custodian, "Correction 1")).toContainText("1234568/7654321");

  await scene.lead.open(page, project);
  await openTab(page, "Data");
  const data = page.url();
  for (const url of [project, `${project}/audit`, data.replace(/data$/, "analysis"), correctionForm, data]) {
    await page.goto(url);
    await expect(page.getByRole("banner")).toContainText("Blind");
    expect(await page.content()).not.toMatch(/123456[78]|7654321/);
  }

  await press(page, "Release");
  await field(page, "Release without a locked plan").check();
  await field(page, "Your password").fill(ADMINISTRATOR.password);
  await press(page, "Sign and release");
  await expect(field(page, CONSENT)).toBeFocused();
  await expectAccessible(page);
  await releaseWithoutPlan(page, ADMINISTRATOR.password);
  await expect(row(page, "As first entered")).toContainText("1234567/7654321");
  await expect(page.getByRole("banner")).toContainText("Unblinded");
});

test("a revoked session ends at once, and a reset link signs in", async ({ page, server, openPage }) => {
  const scene = await setScene(server, { name: "Sessions" });
  const account = await scene.addMember("analyst");
  const second = await openPage();
  await signIn(second, account);
  await expectHeading(second, "Home");
  const first = await account.open(await openPage(), "/account");
  await press(first, "Revoke");
  await press(first, "Revoke session");
  await expect(first.getByRole("dialog")).toHaveCount(0);
  await second.reload();
  await expectHeading(second, "Sign in");

  await scene.lead.open(page, "/admin");
  await row(page, account.email).getByRole("button", { name: "Reset password" }).click();
  await press(page, "Create link");
  await second.goto(await field(page, "Password-reset link").inputValue());
  await field(second, "New password").fill("another long passphrase");
  await press(second, "Set password and sign in");
  await expectHeading(second, "Home");
  await first.reload();
  await expectHeading(first, "Sign in");
});

test("wrong passwords are throttled", async ({ page: reviewer, server }) => {
  const account = await (await setScene(server, { name: "Throttling" })).addMember("reviewer");
  await account.open(reviewer, "/");
  await signOut(reviewer);
  for (let attempt = 0; attempt < 5; attempt++) {
    await reviewer.reload();
    await submitCredentials(reviewer, { ...account, password: "not the password" });
    await expect(problem(reviewer)).toContainText("is wrong");
  }
  await submitCredentials(reviewer, account);
  await expect(problem(reviewer)).toContainText("Too many wrong passwords");
});

test("markup in names stays text", async ({ page }) => {
  const markup = "<b data-injected>x</b>";
  await signIn(page);
  await createProject(page, markup);
  await createTarget(page, markup);
  await addSource(page, markup);
  for (const tab of ["Overview", "Evidence", "Targets", "Audit trail"]) {
    await openTab(page, tab);
    await page.reload();
    await expect(page.getByRole("main")).toContainText(markup);
    await expect(page.locator("[data-injected]")).toHaveCount(0);
    await expect.poll(() => page.title()).toContain(markup);
  }
  await expect(page.getByText("The chain is intact")).toBeVisible();
});

test("every screen is accessible in light and dark, and fits a tablet", async ({ page, server }) => {
  test.slow();
  const scene = await setScene(server, { name: "Screens" });
  const { projectPath: project, path: target } = scene;
  await scene.enterCut({ control: { events: 18, n: 90 }, treatment: { events: 20, n: 180 } });
  const screens = [
    ...["", "account", "admin", "admin/audit", "projects/new", "nowhere"].map((path) => `/${path}`),
    ...["", "/targets", "/members", "/audit", "/settings"].map((path) => project + path),
    ...["/edit", "/evidence", "/evidence/new", "/evidence/new/file", "/data", "/data/new"].map(
      (path) => target + path,
    ),
  ];
  await page.setViewportSize({ width: 820, height: 1100 });
  for (const screen of screens) {
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      if (colorScheme === "light") await scene.lead.open(page, screen);
      await expectAccessible(
        page,
        colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined,
      );
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBeLessThanOrEqual(820);
  }
});

test("a theme applies at once, and a chosen one outlasts a reload", async ({ page }) => {
  await page.goto("/sign-in");
  const fades = await page.evaluate(() => {
    document.documentElement.dataset.theme = "dark";
    const started = document.getAnimations().length;
    document.documentElement.dataset.theme = "";
    return started;
  });
  expect(fades).toBe(0);
  await press(page, "Switch between light and dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
