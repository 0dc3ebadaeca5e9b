import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { createEmptyDatabase } from "@priorwork/db/testing";
import { checkChain } from "@priorwork/services/proof";
import { box } from "./editor-steps";
import { setScene } from "./scene";
import { field, openTab, press, row } from "./steps";
import { test as base, expect, expectAccessible, WorkspaceServer } from "./support";
import { startSession } from "./support/api";

/** Two servers on a real Postgres. The embedded database has one, which then stands for both. */
const test = base.extend<{ servers: { first: WorkspaceServer; second: WorkspaceServer } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  servers: async ({}, provide) => {
    const postgres = process.env.TEST_DATABASE_URL;
    const database = postgres ? await createEmptyDatabase(postgres) : undefined;
    const shared = {
      DATABASE_URL: database?.url ?? "",
      PRIORWORK_AUDIT_KEY: "one secret that both of these servers share",
    };
    const first = new WorkspaceServer(shared);
    const second = database ? new WorkspaceServer({ ...shared, PRIORWORK_WORKER: "off" }) : first;
    const running = new Set([second, first]);
    for (const server of running) await server.start();
    await provide({ first, second });
    for (const server of running) await server.dispose();
    await database?.close();
  },
  server: ({ servers }, provide) => provide(servers.first),
});

async function saved(page: Page, start: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return download.path();
}

test("two people edit one draft, until one is removed", async ({ page, openPage, servers }) => {
  const scene = await setScene(servers.first, { fields: { method: "power", discount: "0.5" } });
  const { projectId } = scene.place;
  const analyst = await startSession(servers.second.url, await scene.addMember("analyst"));
  await scene.lead.open(page, `${scene.path}/analysis`);
  const other = await analyst.open(await openPage(), `${scene.path}/analysis`);
  const why = (at: Page) => box(at, "Why this discount");

  await test.step("edits to different fields merge, and leave the other's typing alone", async () => {
    await why(other).pressSequentially("Same ");
    await box(page, "Discount").fill("0.3");
    await expect(box(other, "Discount")).toHaveValue("0.3");
    await scene.api.sources.save.mutate({ projectId, name: "A later study" });
    await expect(other.getByText("A later study")).toBeAttached();
    await other.keyboard.type("design.");
    await expect(why(page)).toHaveValue("Same design.");
  });

  await test.step("a clash shows both values", async () => {
    await other.route("**/analysis.saveDraft*", (route) => route.abort());
    await box(other, "Discount").fill("0.8");
    await box(page, "Discount").fill("0.2");
    const clash = other.getByRole("alert").filter({ hasText: "Changed elsewhere too: discount" });
    await expect(clash).toContainText(/Here0\.8.*elsewhere0\.2/);
    await other.unrouteAll();
    await press(other, "Keep mine");
    await expect(box(page, "Discount")).toHaveValue("0.8");
  });

  await test.step("an open dialog holds its page, which catches up after a restart", async () => {
    await press(other, "Save version");
    await box(page, "Discount").fill("0.6");
    await expect(page.getByText("Draft saved")).toBeVisible();
    await openTab(page, "Audit trail");
    await expect(other.locator('input[value="0.8"]').first()).toBeAttached();
    await press(other, "Cancel");
    await expect(box(other, "Discount")).toHaveValue("0.6");

    expect(await servers.second.stop()).toBe(0);
    await servers.second.start();
    await scene.api.analysis.saveDraft.mutate({ ...scene.place, patch: { discount: "0.7" } });
    await expect(box(other, "Discount")).toHaveValue("0.7", { timeout: 20_000 });
  });

  await test.step("removal closes the page, and appears on the trail", async () => {
    await scene.api.members.remove.mutate({ projectId, userId: analyst.userId });
    await expect(other.getByRole("alertdialog")).toContainText("no longer a member");
    await expect(box(other, "Discount")).toBeHidden();
    await expectAccessible(other);
    await expect(row(page, "ended the membership of Analyst")).toBeVisible({ timeout: 20_000 });
  });

  await test.step("the trail is filtered, exported and checked against a saved checkpoint", async () => {
    const checkpoint = await saved(page, () => press(page, "Download a checkpoint"));
    await field(page, "Kind").selectOption("drafts");
    await field(page, "Person").selectOption({ label: "Analyst" });
    await expect(page).toHaveURL(/person=.*kind=drafts/);
    await expect(page.locator("tbody tr").first()).toContainText("Discount: 0.2 0.8");

    async function exported(format: RegExp) {
      await press(page, "Export");
      return readFile(await saved(page, () => page.getByRole("menuitem", { name: format }).click()), "utf8");
    }
    expect(await exported(/CSV/)).toMatch(/by Analyst[^]*Analyst,draft\.edited,.*,Discount,0\.2,0\.8,/);
    const { events: links, ...proof } = JSON.parse(await exported(/JSON/));
    expect(await checkChain({ ...proof, links })).toMatchObject({ intact: true });
    expect(links.at(-1).sentence).toMatch(/downloaded “Audit trail of .*” as JSON/);

    await page.locator('input[type="file"]').setInputFiles(checkpoint);
    await expect(page.getByText("It matches your checkpoint")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("an archived project says so, and an ended session closes its page", async () => {
    await openTab(page, "Settings");
    await press(page, "Archive project");
    await field(page, "Reason").fill("The trial is over.");
    await page.getByRole("dialog").getByRole("button", { name: "Archive project" }).click();
    await expect(page.getByRole("complementary", { name: "Archived" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Save changes" })).toBeHidden();

    // A refresh that met the ended session would close the page too, by leading to the sign-in page.
    await page.route(/_rsc=/, () => {});
    const me = await scene.api.account.me.query();
    await scene.api.account.revokeSession.mutate({ sessionId: me!.sessionId });
    await expect(page.getByRole("alertdialog")).toContainText("You have been signed out");
  });
});
