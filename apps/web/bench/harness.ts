import { type Browser, chromium } from "@playwright/test";
import { quantile } from "d3-array";
import { WorkspaceServer } from "../e2e/support/workspace-server";
import config from "../playwright.config";

export const DESKTOP = { width: 1440, height: 900 };

/** Does the work with a browser and the production build, on an empty embedded database. */
export async function inBrowser(work: (browser: Browser, server: WorkspaceServer) => Promise<void>) {
  const server = new WorkspaceServer({ PRIORWORK_RATE_LIMIT: "100000" });
  await server.start();
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    await work(browser, server);
  } finally {
    await browser.close();
    await server.dispose();
  }
}

/** Prints a row of milliseconds. A median that misses the target fails the benchmark. */
export function report(name: string, times: number[], targetMs = Infinity): void {
  const [median = NaN, high = NaN] = [0.5, 0.9].map((share) => quantile(times, share));
  console.log(
    name.padEnd(40),
    `median ${median.toFixed(0)}`.padEnd(12),
    `90th percentile ${high.toFixed(0)}`,
  );
  if (!(median < targetMs)) process.exitCode = 1;
}
