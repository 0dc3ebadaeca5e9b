import { test as base, expect, type Page } from "@playwright/test";
import { embeddedServer, POSTGRES, startReusableServer } from "./servers";
import { WorkspaceServer } from "./workspace-server";

export { expectAccessible } from "./accessibility";
export { expect, WorkspaceServer };

/** Next adds its announcer once a page is interactive. A page without Next's scripts has nothing to wait for. */
const INTERACTIVE = "next-route-announcer, html:not(:has(script[src^='/_next/']))";

interface Fixtures {
  /** Keeps to the embedded database, even where TEST_DATABASE_URL offers a server. */
  embedded: boolean;
  /** Empty when a file begins, and shared by its tests, which run in order. */
  server: WorkspaceServer;
  /** Opens a page with cookies of its own, for a second person. */
  openPage: () => Promise<Page>;
  /** Uncaught errors and blocked content on any page. Any that are left when a test ends fail it. */
  pageErrors: string[];
}

/** The servers of one Playwright worker. */
class Servers {
  #file?: string;
  #own?: WorkspaceServer;
  #reusable?: Awaited<ReturnType<typeof startReusableServer>>;

  /** Playwright has no scope between a test and a worker, so the server is made new when the file changes. */
  async for(file: string, embedded: boolean): Promise<WorkspaceServer> {
    if (file !== this.#file) {
      await this.#own?.dispose();
      this.#own = embedded ? embeddedServer() : undefined;
      await (this.#own ? this.#own.start() : this.#reusable?.rewind());
      this.#file = file;
    }
    return this.#own ?? (this.#reusable ??= await startReusableServer()).server;
  }

  async dispose(): Promise<void> {
    await Promise.all([this.#own?.dispose(), this.#reusable?.dispose()]);
  }
}

export const test = base.extend<Fixtures, { workerServers: Servers }>({
  workerServers: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
    async ({}, provide) => {
      const servers = new Servers();
      await provide(servers);
      await servers.dispose();
    },
    { scope: "worker" },
  ],

  embedded: [false, { option: true }],

  server: async ({ workerServers, embedded }, provide, testInfo) => {
    const server = await workerServers.for(testInfo.file, embedded || !POSTGRES);
    await provide(server);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach("server output", { body: server.output });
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
