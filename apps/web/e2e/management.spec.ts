import { administratorOf, setScene } from "./scene";
import {
  acceptInvitation,
  accountFor,
  choose,
  CONSENT,
  createTarget,
  decideSource,
  expectHeading,
  field,
  follow,
  invite,
  openTab,
  press,
  recordFinding,
  row,
  startProject,
  submitCredentials,
} from "./steps";
import { expect, expectAccessible, test } from "./support";

// The first test creates the administrator that the others sign in as.
test.describe.configure({ mode: "serial" });

test("an administrator invites an account, and deactivates it", async ({ page, server, openPage }) => {
  const account = accountFor("Statistician");
  await (await administratorOf(server)).open(page, "/admin");
  await press(page, "Invite someone");
  await field(page, "E-mail address").fill(account.email);
  await press(page, "Create link");
  const guest = await openPage();
  await acceptInvitation(guest, await field(page, "Invitation link").inputValue(), account);

  await guest.goto("/account");
  await field(guest, "Current password").fill("not the password");
  await field(guest, "New password").fill("another long passphrase");
  await press(guest, "Change password");
  await expect(field(guest, "Current password")).toHaveAccessibleDescription(
    "This is not your current password.",
  );
  await field(guest, "Current password").fill(account.password);
  await press(guest, "Change password");
  await expect(guest.getByText("Password changed")).toBeVisible();
  await expect(field(guest, "New password")).toHaveValue("");

  await page.reload();
  await press(page, "Deactivate");
  await press(page, "Deactivate account");
  await expect(row(page, account.email)).toContainText("Deactivated");
  await guest.reload();
  await submitCredentials(guest, { ...account, password: "another long passphrase" });
  await expect(guest.getByText("This account has been deactivated")).toBeVisible();
});

test("settings and criteria are saved, and the audit trail shows what changed", async ({ page }) => {
  const project = await startProject(page, "Settings");
  await openTab(page, "Settings");
  await choose(page, "Open-label");
  await field(page, "First enrolment").fill("2026-02-30");
  await press(page, "Save changes");
  await expect(field(page, "First enrolment")).toHaveAccessibleDescription(/real date/);
  await field(page, "First enrolment").fill("2026-02-28");
  await press(page, "Save changes");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await openTab(page, "Evidence");
  await press(page, "Record criteria");
  await field(page, "Criteria").fill("Placebo arms since 2015.");
  await press(page, "Save criteria");
  await expect(page.getByRole("main").getByText("Placebo arms since 2015.")).toBeVisible();

  await openTab(page, "Audit trail");
  await page.getByText("changed the project's masking").click();
  await expect(row(page, "project's masking")).toContainText("Double-blind Open-label");
  await expectAccessible(page);
  await page.goto(`${project}/audit?before=2`);
  await expect(page.locator("tbody tr")).toHaveText([/created the project/]);

  await follow(page, "Priorwork");
  await row(page, "Settings").getByRole("link", { name: "Next step" }).click();
  await expectHeading(page, "Add a source");
});

test("criteria that a colleague saved meanwhile are shown before they are replaced", async ({
  page,
  server,
}) => {
  const { lead, path, place, api } = await setScene(server, { name: "Two authors" });
  await lead.open(page, `${path}/evidence`);
  await press(page, "Record criteria");
  await field(page, "Criteria").fill("Adults only.");
  await api.projects.setSelectionCriteria.mutate({
    projectId: place.projectId,
    selectionCriteria: "Since 2015.",
  });
  await press(page, "Save criteria");
  await expect(page.getByRole("dialog")).toContainText("They now read: “Since 2015.”");
  await press(page, "Let my text replace theirs");
  await press(page, "Save criteria");
  await expect(page.getByRole("main").getByText("Adults only.")).toBeVisible();
});

test("a second target has its own evidence, and can be ranked first", async ({ page, server }) => {
  const { lead, projectPath } = await setScene(server, { name: "Two targets" });
  await lead.open(page, `${projectPath}/targets`);
  await follow(page, "New target");
  await choose(page, "Continuous");
  await field(page, "Unit").fill("mmHg");
  await createTarget(page, "Blood pressure");
  await expect(row(page, "Earlier study")).toContainText("Undecided");

  await follow(page, "Earlier study");
  await field(page, "Mean").fill("−4,5");
  await field(page, "Standard deviation").fill("10");
  await field(page, "Participants").fill("100");
  await field(page, "Assessed at").fill("30 days");
  for (const check of ["Endpoint", "Coding", "Follow-up", "Eligibility"])
    await recordFinding(page, check, "Matches");
  await decideSource(page, "Harmonize and borrow", "Same measurement.");
  // −4.5 ± 1.96 × 10 / √100
  await expect(page.getByRole("img", { name: "Forest plot" })).toContainText("−4.50 (−6.46 to −2.54)");
  await field(page, "Target").selectOption("1. 30-day mortality");
  await expect(page.getByRole("img", { name: "Forest plot" })).toContainText("24/120");

  await openTab(page, "Targets");
  await press(page, "Move up");
  await press(page, "Change the ranking");
  await expect(page.getByRole("heading", { name: "Blood pressure Primary" })).toBeVisible();
});

test("giving a custodian another role asks before it unblinds", async ({ page, server }) => {
  const scene = await setScene(server, { name: "Custody" });
  await scene.enterCut({ control: { events: 18, n: 90 } }, await scene.addMember("custodian"));
  await scene.lead.open(page, `${scene.projectPath}/members`);
  await row(page, "custodian@example.org").getByRole("button", { name: "Change role" }).click();
  await choose(page, "Analyst");
  const confirm = page.getByRole("dialog").getByRole("button", { name: "Change role" });
  await confirm.click();
  await expect(field(page, CONSENT)).toBeFocused();
  await field(page, CONSENT).check();
  await confirm.click();
  await expect(page.getByRole("banner")).toContainText("Unblinded");
});

test("someone with an account joins by signing in, reads a source, and leaves", async ({
  page,
  server,
  openPage,
}) => {
  const { lead, projectPath } = await setScene(server, { name: "Second project" });
  await lead.open(page, projectPath);
  const account = accountFor("Custodian");
  const reader = await openPage();
  await reader.goto(await invite(page, account, "Reviewer"));
  await field(reader, "Password").fill(account.password);
  await press(reader, "Accept invitation");
  await expectHeading(reader, "Second project");

  await openTab(reader, "Evidence");
  await follow(reader, "Earlier study");
  await expect(reader.getByText("Same endpoint, window and population.")).toBeVisible();
  await expect(reader.getByRole("textbox")).toHaveCount(0);
  await expectAccessible(reader);

  await openTab(reader, "Members");
  await press(reader, "Leave");
  await press(reader, "Leave project");
  await expectHeading(reader, "Home");
  await expect(reader.getByRole("link", { name: "Second project" })).toHaveCount(0);
});
