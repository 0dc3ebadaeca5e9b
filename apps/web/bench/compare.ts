// Times a comparison of 20 versions by 30 scenarios in a real browser, on the production build.
import type { Page } from "@playwright/test";
import { seedLargeComparison } from "../e2e/compare-steps";
import { DESKTOP, inBrowser, report } from "./harness";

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

async function repeated(time: () => Promise<number>) {
  const times = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) times.push(await time());
  return times.slice(WARM_UP);
}

await inBrowser(async (browser, server) => {
  const page = await browser.newPage({ baseURL: server.url, viewport: DESKTOP });
  const { lead, path } = await seedLargeComparison(server);
  await lead.open(page, path);
  console.log(`20 versions by 30 scenarios, to the painted page, ms (target: under ${TARGET_MS})`);
  report("From a click", await repeated(() => timeClick(page, path)), TARGET_MS);
  const address = page.url();
  report("As a full page load", await repeated(() => timeLoad(page, address)));
});
