import type { Page } from "@playwright/test";
import { addTrial } from "./scene";
import { expect, type WorkspaceServer } from "./support";
import { type Account, accountFor, ADMINISTRATOR, startSession } from "./support/api";

export { type Account, accountFor, ADMINISTRATOR };

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const row = (page: Page, text: string) => page.getByRole("row").filter({ hasText: text });
export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const expectHeading = (page: Page, name: string | RegExp) =>
  expect(page.getByRole("heading", { level: 1 })).toHaveText(name);

/** Opens one of the project's tabs, such as "Evidence". */
export async function openTab(page: Page, name: string): Promise<void> {
  const tab = page.getByRole("navigation", { name: "Project" }).getByRole("link", { name, exact: true });
  const path = await tab.getAttribute("href");
  await tab.click();
  await page.waitForURL(({ pathname }) => pathname === path);
}

/** Creates the administrator through the link that the server printed. Ends on Home. */
export async function setUp(page: Page, server: Pick<WorkspaceServer, "setupLink">): Promise<void> {
  await page.goto(server.setupLink);
  await field(page, "Your name").fill(ADMINISTRATOR.name);
  await field(page, "E-mail address").fill(ADMINISTRATOR.email);
  await field(page, "Password").fill(ADMINISTRATOR.password);
  await press(page, "Create administrator");
  await expectHeading(page, "Home");
}

export async function submitCredentials(page: Page, { email, password }: Account): Promise<void> {
  await field(page, "E-mail address").fill(email);
  await field(page, "Password").fill(password);
  await press(page, "Sign in");
}

async function sessionFor(page: Page, account: Account) {
  const health = await page.request.get("/api/health");
  return startSession(new URL(health.url()).origin, account);
}

/** Without the form. Ends on Home. */
export async function signIn(page: Page, account = ADMINISTRATOR): Promise<void> {
  await (await sessionFor(page, account)).open(page, "/");
}

export async function signOut(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Account menu" }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expectHeading(page, "Sign in");
}

/** From Home to the form for the first target. Returns the project's address. */
export async function createProject(page: Page, name = "Synthetic trial"): Promise<string> {
  await follow(page, "New project");
  await field(page, "Project name").fill(name);
  await choose(page, "Double-blind");
  await press(page, "Create project");
  await expectHeading(page, "New target");
  return page.url().replace("/targets/new", "");
}

/** Fills in the target form with a binary outcome. The first target leads to the source form. */
export async function createTarget(page: Page, name = "30-day mortality", cutoff = "Day 30"): Promise<void> {
  await field(page, "Name").fill(name);
  await field(page, "Population").fill("Adults admitted with the condition");
  await field(page, "Outcome").fill("Death from any cause");
  await field(page, "Cutoff").fill(cutoff);
  await choose(page, "Lower is better");
  await press(page, "Create target");
  await expectHeading(page, /^(Add a source|Evidence)$/);
}

export type Counts = { events: number | string; n: number | string };

export async function fillCounts(page: Page, group: string, { events, n }: Counts): Promise<void> {
  const figures = page.getByRole("group", { name: group });
  await figures.getByLabel("Events").fill(String(events));
  await figures.getByLabel("Participants").fill(String(n));
}

export async function recordFinding(page: Page, check: string, verdict: string): Promise<void> {
  await page
    .getByRole("radiogroup", { name: `${check} finding` })
    .getByRole("radio", { name: verdict, exact: true })
    .check();
  await field(page, `${check} evidence`).fill("Study report, section 3");
}

/** Fills in the source form with a study that matches on every check, and leaves it undecided and unsaved. */
export async function describeSource(page: Page, name: string, counts: Counts): Promise<void> {
  await field(page, "Study name").fill(name);
  await fillCounts(page, "Control arm", counts);
  await field(page, "Assessed at").fill("Day 30");
  for (const check of ["Endpoint", "Coding", "Follow-up", "Eligibility"])
    await recordFinding(page, check, "Matches");
}

/** Ends on Evidence. */
export async function decideSource(page: Page, decision: string, reason: string): Promise<void> {
  await choose(page, decision);
  await field(page, "Reason for the decision").fill(reason);
  await press(page, "Save source");
  await expectHeading(page, "Evidence");
}

/** From the source form to Evidence, with a usable source. */
export async function addSource(
  page: Page,
  name = "Earlier study",
  counts: Counts = { events: 24, n: 120 },
): Promise<void> {
  await describeSource(page, name, counts);
  await decideSource(page, "Harmonize and borrow", "Same endpoint, window and population.");
}

export const CONSENT = "I understand that this unblinds the project";

type Cut = { kind?: "Interim" | "Final"; control: Counts; treatment?: Counts };

/** From any page of the project to Data, confirming the unblinding if it is asked for. */
export async function enterCut(page: Page, { kind = "Final", control, treatment }: Cut): Promise<void> {
  await openTab(page, "Data");
  await follow(page, "Enter a data cut");
  await choose(page, kind);
  await fillCounts(page, "Control", control);
  if (treatment) await fillCounts(page, "Treatment", treatment);
  if (await field(page, CONSENT).isVisible()) await field(page, CONSENT).check();
  await page.getByRole("button", { name: /^Save/ }).click();
  await expectHeading(page, "Data");
}

/** As a lead, from any page of the project. Returns the link. */
export async function invite(page: Page, { email }: Account, role: string): Promise<string> {
  await openTab(page, "Members");
  await press(page, "Invite a member");
  await field(page, "E-mail address").fill(email);
  await choose(page, role);
  await press(page, "Create link");
  const link = await field(page, "Invitation link").inputValue();
  await press(page, "Done");
  return link;
}

/** As someone with no account. Ends signed in. */
export async function acceptInvitation(page: Page, link: string, { name, password }: Account): Promise<void> {
  await page.goto(link);
  await field(page, "Your name").fill(name);
  await field(page, "Password").fill(password);
  await press(page, "Accept invitation");
  await expect(page.getByRole("button", { name: `Account menu of ${name}` })).toBeVisible();
}

/** Signs in as the administrator, and ends on a new project's source form. Returns the project's address. */
export async function startProject(page: Page, name: string): Promise<string> {
  const { lead, path, projectPath } = await addTrial(await sessionFor(page, ADMINISTRATOR), {
    name,
    sources: {},
  });
  await lead.open(page, `${path}/evidence/new`);
  return lead.origin + projectPath;
}

/** Brings a new person, on their own `page`, into the project that `lead` has open. */
export async function join(lead: Page, page: Page, name: string, role: string): Promise<Page> {
  await acceptInvitation(page, await invite(lead, accountFor(name), role), accountFor(name));
  return page;
}
