// Times the first load of each main screen, and a click to it, in a real browser on the production build.
import type { Browser, Page } from "@playwright/test";
import { PROJECT_SCREENS, TARGET_SCREENS } from "@priorwork/domain/records";
import { median } from "d3-array";
import { administratorOf, type Scene } from "../e2e/scene";
import { DESKTOP, inBrowser } from "./harness";
import { addCrowdedTrial, addSmallTrial } from "./trials";

const TARGET_MS = { load: 1000, click: 200 };
const ROUNDS = 5;

type Screen = { name: string; path: string };

const screensOf = ({ projectPath, path }: Scene): Screen[] => [
  { name: "Overview", path: projectPath },
  ...Object.entries(TARGET_SCREENS).map(([page, name]) => ({ name, path: `${path}/${page}` })),
  ...PROJECT_SCREENS.map(([page, name]) => ({ name, path: `${projectPath}/${page}` })),
];

/** The page's clock after the first frame in which the screen is interactive, and after the first in which nothing is left to compute. */
const whenShown = (page: Page, path: string) =>
  page.evaluate<{ shown: number; complete: number }>(`(async () => {
    const after = (isReady) => new Promise((resolve) => {
      const check = () => isReady() ? requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))) : setTimeout(check, 4);
      check();
    });
    const shown = await after(() => location.pathname.startsWith(${JSON.stringify(path)}) && document.querySelector("next-route-announcer") && !window.leaving?.isConnected);
    const isBusy = () => document.querySelector("main [aria-busy=true]") || document.querySelector("main").textContent.includes("Computing");
    return { shown, complete: isBusy() ? await after(() => !isBusy()) : shown };
  })()`);

/** With an empty cache. */
async function timeLoad(browser: Browser, { lead }: Scene, { path }: Screen) {
  const page = await browser.newPage({ viewport: DESKTOP });
  await lead.open(page, "/api/health");
  await page.goto(lead.origin + path, { waitUntil: "commit" });
  const times = await whenShown(page, path);
  const bytes = await page.evaluate<number>(`performance.getEntriesByType("resource")
    .filter(({ name, startTime }) => name.endsWith(".js") && startTime < ${times.shown})
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)`);
  await page.close();
  return { ...times, kB: bytes / 1000 };
}

async function timeClick(page: Page, { name, path }: Screen) {
  await page.evaluate(`window.leaving = document.querySelector("main");
    addEventListener("click", (event) => (window.clickedAt = event.timeStamp), true)`);
  await page.getByRole("navigation", { name: "Project" }).getByRole("link", { name, exact: true }).click();
  const { shown, complete } = await whenShown(page, path);
  const clickedAt = await page.evaluate<number>("window.clickedAt");
  return { shown: shown - clickedAt, complete: complete - clickedAt };
}

async function timeScreens(browser: Browser, scene: Scene) {
  const screens = screensOf(scene);
  const page = await scene.lead.open(
    await browser.newPage({ viewport: DESKTOP }),
    screens.at(-1)?.path ?? "",
  );
  const rounds = [];
  // The first round warms the server.
  for (let round = 0; round <= ROUNDS; round++) {
    const times = [];
    for (const screen of screens) {
      times.push({ click: await timeClick(page, screen), load: await timeLoad(browser, scene, screen) });
    }
    if (round > 0) rounds.push(times);
  }
  await page.close();
  return { screens, rounds };
}

await inBrowser(async (browser, server) => {
  const lead = await administratorOf(server);
  for (const [size, add] of Object.entries({ small: addSmallTrial, crowded: addCrowdedTrial })) {
    const { screens, rounds } = await timeScreens(browser, await add(lead));
    const rows = screens.map(({ name }, index) => {
      const times = rounds.flatMap((round) => round[index] ?? []);
      const of = (pick: (time: (typeof times)[number]) => number) => Math.round(median(times, pick) ?? NaN);
      const row = {
        "first load": of(({ load }) => load.shown),
        "and computed": of(({ load }) => load.complete),
        click: of(({ click }) => click.shown),
        "and computed ": of(({ click }) => click.complete),
        "scripts, kB": of(({ load }) => load.kB),
      };
      if (!(row["first load"] < TARGET_MS.load && row.click < TARGET_MS.click)) process.exitCode = 1;
      return [name, row];
    });
    console.log(
      `A ${size} trial, median ms (targets: ${TARGET_MS.load} to load, ${TARGET_MS.click} from a click)`,
    );
    console.table(Object.fromEntries(rows));
  }
});
