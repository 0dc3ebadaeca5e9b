import { cpSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { createEmptyDatabase } from "@priorwork/db/testing";
import { WorkspaceServer } from "./workspace-server";

export { expect, WorkspaceServer };

/** Optimizing the database's WebAssembly costs more than it saves in a server that lives for a minute. */
const SHORT_LIVED = ["--liftoff-only"];

/** Next adds its announcer once a page is interactive. A page without Next's scripts has nothing to wait for. */
const INTERACTIVE = "next-route-announcer, html:not(:has(script[src^='/_next/']))";

interface Fixtures {
  /** The data folder that the server starts with a copy of. With none, it starts for the first time. */
  template: string | null;
  /** Keeps to the embedded database, even where TEST_DATABASE_URL offers a server. */
  embedded: boolean;
  /** Shared by the tests of one file, which run in order. */
  server: WorkspaceServer;
  /** Opens a page with cookies of its own, for a second person. */
  openPage: () => Promise<Page>;
  /** Uncaught errors and blocked content on any page. Any that are left when a test ends fail it. */
  pageErrors: string[];
}

/** A Postgres server answers with a fraction of the embedded database's work, so it serves where there is one. */
async function serverFrom(template: string | null, embedded: boolean): Promise<WorkspaceServer> {
  const postgres = process.env.TEST_DATABASE_URL;
  if (!template) return new WorkspaceServer();
  if (postgres && !embedded) {
    const { url, close } = await createEmptyDatabase(postgres);
    return new WorkspaceServer({ DATABASE_URL: url }, [], close);
  }
  const server = new WorkspaceServer({}, SHORT_LIVED);
  cpSync(template, server.dataFolder, { recursive: true });
  return server;
}

export const test = base.extend<Fixtures, { current: { file?: string; server?: WorkspaceServer } }>({
  // Playwright has no scope between a test and a worker, so the worker swaps its server when the file changes.
  current: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
    async ({}, provide) => {
      const current: { server?: WorkspaceServer } = {};
      await provide(current);
      await current.server?.dispose();
    },
    { scope: "worker" },
  ],

  template: [process.env.TEMPLATE_DATA ?? null, { option: true }],

  embedded: [false, { option: true }],

  server: async ({ current, template, embedded }, provide, testInfo) => {
    if (!current.server || current.file !== testInfo.file) {
      await current.server?.dispose();
      current.file = testInfo.file;
      current.server = await serverFrom(template, embedded);
      await current.server.start();
    }
    await provide(current.server);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach("server output", { body: current.server.output });
    }
  },

  baseURL: ({ server }, provide) => provide(server.url),

  // oxlint-disable-next-line no-empty-pattern -- as above
  pageErrors: async ({}, provide) => {
    const errors: string[] = [];
    await provide(errors);
    expect(errors, "errors on the page").toEqual([]);
  },

  page: ({ page, pageErrors }, provide) => provide(watched(page, pageErrors)),

  openPage: async ({ browser, pageErrors }, provide) => {
    const pages: Page[] = [];
    await provide(async () => {
      const page = await (await browser.newContext()).newPage();
      pages.push(page);
      return watched(page, pageErrors);
    });
    for (const page of pages) await page.context().close();
  },
});

function watched(page: Page, errors: string[]): Page {
  page.on("pageerror", (error) => errors.push(`${page.url()}: ${error.message}`));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  // On a busy machine, a page that has loaded can still miss a click.
  const interactive = async <Answer>(loading: Promise<Answer>) => {
    const answer = await loading;
    await page.locator(INTERACTIVE).waitFor({ state: "attached" });
    return answer;
  };
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  page.goto = (url, options) => interactive(goto(url, options));
  page.reload = (options) => interactive(reload(options));
  return page;
}

export async function expectAccessible(page: Page): Promise<void> {
  // Next streams a title after the page that it belongs to.
  await expect(page).toHaveTitle(/\S/);
  // The usual mode opens another page for each scan, to reach frames from other origins, which the app forbids.
  const scan = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await scan.analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found, "accessibility violations").toEqual([]);
}
