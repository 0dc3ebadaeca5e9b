import type { Page } from "@playwright/test";
import { TOTP } from "otpauth";
import { type Scene, setScene } from "./scene";
import { accountFor, choose, expectHeading, field, press, row, signOut, submitCredentials } from "./steps";
import { test as base, expect, expectAccessible, type WorkspaceServer } from "./support";
import { startIdentityProvider } from "./support/identity-provider";
import { inDatabaseOf, newServer } from "./support/servers";

const PLAN = {
  method: "power",
  discount: "0.5",
  "initial.0.a": "1",
  "initial.0.b": "1",
  "rationale.discount": "Care has improved since.",
};
const [REVIEWER, ANALYST] = [accountFor("Reviewer"), accountFor("Analyst")];
const PEOPLE = {
  reviewer: { name: REVIEWER.name, email: REVIEWER.email, email_verified: true },
  unverified: { name: "Unverified", email: REVIEWER.email, email_verified: false },
  analyst: { name: ANALYST.name, email: ANALYST.email, email_verified: true },
};

let provider: Awaited<ReturnType<typeof startIdentityProvider>>;
let workspace: WorkspaceServer;
let scene: Scene;

const test = base.extend({
  // The provider and the server must each know the other's address, so the first test starts them together.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  server: async ({}, provide) => {
    if (!workspace) {
      provider = await startIdentityProvider(PEOPLE);
      workspace = await newServer(provider.settings);
      await workspace.start();
      provider.register(workspace.url);
      scene = await setScene(workspace, { fields: PLAN });
    }
    await provide(workspace);
  },
});

test.afterAll(async () => {
  provider.close();
  await workspace.dispose();
});

const alert = (page: Page) => page.getByRole("main").getByRole("alert");

async function authenticate(page: Page, subject: keyof typeof PEOPLE): Promise<void> {
  await field(page, "Subject").fill(subject);
  await press(page, "Authenticate");
}

test("an invited person joins at the provider, and authenticates there afresh to sign", async ({ page }) => {
  const { api, place, path } = scene;
  const invitation = await api.members.invite.mutate({ ...place, email: REVIEWER.email, role: "reviewer" });

  await page.goto(invitation.path);
  const leaving = page.waitForRequest(/\/auth\?/);
  await press(page, "Accept with Company ID");
  const asked = new URL((await leaving).url()).searchParams;
  expect([...asked.keys()]).toEqual(expect.arrayContaining(["code_challenge", "state", "nonce"]));
  await authenticate(page, "unverified");
  await expect(alert(page)).toContainText("did not confirm the e-mail address");
  await press(page, "Accept with Company ID");
  await authenticate(page, "reviewer");
  await expectHeading(page, "Synthetic trial");

  const { number } = await scene.saveVersion();
  const { accounts } = await api.admin.accounts.query({ find: REVIEWER.email });
  await api.review.request.mutate({ ...place, number, approverIds: accounts.map(({ id }) => id) });
  await page.goto(`${path}/review/${number}`);
  await press(page, "Request changes");
  await field(page, "What should change").fill("Justify the discount.");
  await choose(page, "No, none");
  await expect(page.getByText("A window will open")).toBeVisible();
  const [popup] = await Promise.all([page.waitForEvent("popup"), press(page, "Sign")]);

  // The provider still has a session of its own, and asks all the same.
  await press(popup, "Cancel");
  await expect(alert(popup)).toContainText("was cancelled");
  await press(popup, "Continue with Company ID");
  await authenticate(popup, "analyst");
  await expect(alert(popup)).toContainText("as someone other");
  await expect(field(page, "What should change")).toHaveValue("Justify the discount.");
  await expect(field(page, "What should change")).toBeDisabled();
  await press(popup, "Continue with Company ID");
  await authenticate(popup, "reviewer");

  const signatures = page.getByRole("list", { name: "Signatures on version 1" });
  await expect(signatures).toContainText("Authenticated at the identity provider.");
  await expect(signatures).toContainText("Justify the discount.");

  await api.admin.setActive.mutate({ userId: String(accounts[0]?.id), active: false });
  await page.goto("/sign-in");
  await press(page, "Sign in with Company ID");
  await expect(alert(page)).toContainText("deactivated");
});

test("an account is linked only from its own page, and its codes are asked for either way in", async ({
  page,
}) => {
  await scene.addMember("analyst");
  await page.goto("/sign-in");
  await press(page, "Sign in with Company ID");
  await authenticate(page, "analyst");
  await expect(alert(page)).toContainText("No account here is linked");
  await expectAccessible(page);

  await submitCredentials(page, ANALYST);
  await expectHeading(page, "Home");
  await page.goto("/account");
  await press(page, "Link to Company ID");
  await field(page, "Your password").fill(ANALYST.password);
  await press(page, "Continue");
  await authenticate(page, "analyst");
  await expect(page.getByText("Linked", { exact: true })).toBeVisible();

  await press(page, "Set up one-time codes");
  await field(page, "Your password").fill(ANALYST.password);
  await press(page, "Continue");
  const secret = (await page.getByRole("dialog").locator("code").innerText()).replaceAll(" ", "");
  await expectAccessible(page);
  const first = new TOTP({ secret }).generate();
  await field(page, "One-time code").fill(first);
  await press(page, "Turn on");
  const recovery = await page.getByRole("list", { name: "Recovery codes" }).locator("li").first().innerText();
  await press(page, "I have kept them");

  await signOut(page);
  await submitCredentials(page, ANALYST);
  await field(page, "One-time code").fill(first);
  await press(page, "Sign in");
  await expect(page.getByText("This code has been used.")).toBeVisible();
  await field(page, "One-time code").fill(new TOTP({ secret }).generate({ timestamp: Date.now() + 30_000 }));
  await press(page, "Sign in");
  await expectHeading(page, "Home");

  await signOut(page);
  await press(page, "Sign in with Company ID");
  await expectHeading(page, "Enter your code");
  expect((await page.request.get("/api/trpc/account.sessions")).status()).toBe(401);
  await field(page, "One-time code").fill(recovery);
  await press(page, "Sign in");
  await expectHeading(page, "Home");

  await scene.lead.open(page, "/admin");
  await row(page, ANALYST.email).getByRole("button", { name: "Reset codes" }).click();
  await press(page, "Turn off their codes");
  await expect(row(page, ANALYST.email)).not.toContainText("One-time codes");
});

test("an idle reader is warned, and what they typed outlasts their session", async ({ page }) => {
  const viewer = await scene.addMember("viewer");
  /** Moves the session's past back, and has the page look again as it would on waking. */
  async function idleFor(minutes: number) {
    const activeAt = new Date(Date.now() - minutes * 60_000);
    const expiresAt = new Date(activeAt.getTime() + 30 * 60_000);
    await inDatabaseOf(workspace, (db) =>
      db.session.updateMany({ where: { userId: viewer.userId }, data: { activeAt, expiresAt } }),
    );
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  await viewer.open(page, "/projects/new");
  await field(page, "Project name").fill("Half typed");
  await idleFor(29);
  await press(page, "Stay signed in");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await viewer.api.account.times.query()).endsIn).toBeGreaterThan(29 * 60_000);

  await idleFor(31);
  await expect(page.getByRole("alertdialog")).toContainText("You have been signed out");
  const [other] = await Promise.all([page.waitForEvent("popup"), press(page, "Sign in again")]);
  await other.locator("next-route-announcer").waitFor({ state: "attached" });
  await submitCredentials(other, viewer);
  await expectHeading(other, "Home");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await expect(field(page, "Project name")).toHaveValue("Half typed");
});

test("a script that is planted in a page does not run", async ({ page, pageErrors }) => {
  await page.route("/calculator", async (route) => {
    const response = await route.fetch();
    const planted = "<script>document.documentElement.dataset.planted = 'ran'</script></head>";
    await route.fulfill({ response, body: (await response.text()).replace("</head>", planted) });
  });
  await page.goto("/calculator");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "");
  await expect(page.locator("html")).not.toHaveAttribute("data-planted");
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining("inline script")]);
});
