// Times a comparison of 20 versions by 30 scenarios in a real browser, on the production build.
import { chromium, type Page } from "@playwright/test";
import { seedLargeComparison } from "../e2e/compare-steps";
import { WorkspaceServer } from "../e2e/support/workspace-server";
import config from "../playwright.config";

const TARGET_MS = 500;
const [WARM_UP, ROUNDS] = [2, 15];
const CELLS = 20 * 31;

/** Resolves with the page's clock once a frame has shown every cell, both waterfalls and both overlays. */
const PAINTED = `new Promise((resolve) => {
  const check = () =>
    document.querySelectorAll("[data-show] td[data-numeric]").length === ${CELLS} &&
    document.querySelectorAll("figure svg[role=img]").length === 4
      ? requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
      : setTimeout(check, 4);
  check();
})`;

async function timeClick(page: Page, path: string): Promise<number> {
  await page.goto(`${path}/compare`, { waitUntil: "networkidle" });
  await page.evaluate(`addEventListener("click", (event) => (window.clickedAt = event.timeStamp), true)`);
  await page.getByRole("button", { name: "All", exact: true }).click();
  return page.evaluate(`${PAINTED}.then((now) => now - window.clickedAt)`);
}

async function timeLoad(page: Page, address: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(PAINTED);
}

async function report(name: string, time: () => Promise<number>) {
  const times = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) times.push(await time());
  const sorted = times.slice(WARM_UP).toSorted((a, b) => a - b);
  const [median = NaN, high = NaN] = [0.5, 0.9].map((share) => sorted[Math.floor(share * ROUNDS)]);
  console.log(
    name.padEnd(28),
    `median ${median.toFixed(0)}`.padEnd(12),
    `90th percentile ${high.toFixed(0)}`,
  );
  return median;
}

const server = new WorkspaceServer();
await server.start();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 900 } });
  const { lead, path } = await seedLargeComparison(server);
  await lead.open(page, path);
  console.log(`20 versions by 30 scenarios, to the painted page, ms (target: under ${TARGET_MS})`);
  const clicked = await report("From a click", () => timeClick(page, path));
  if (!(clicked < TARGET_MS)) process.exitCode = 1;
  const address = page.url();
  await report("As a full page load", () => timeLoad(page, address));
} finally {
  await browser.close();
  await server.dispose();
}
