// Times 30 scenarios from a click to the painted table, on the production build.
import type { Locator, Page } from "@playwright/test";
import { setScene } from "../e2e/scene";
import { openTab, press } from "../e2e/steps";
import { DESKTOP, inBrowser, report } from "./harness";

const TARGET_MS = 1000;
const ROWS = 30;
const ROUNDS = 5;
/** The primary analysis, no borrowing and six standard scenarios; the rest leave a source out. */
const SOURCES = ROWS - 8;

/** From the click's event to the frame that shows every row under this mark. */
async function timeClick(page: Page, control: Locator, mark: string): Promise<number> {
  const watch = await page.evaluateHandle(
    ([rows, text]) => {
      let clickedAt = NaN;
      addEventListener("click", (event) => (clickedAt = event.timeStamp), { once: true, capture: true });
      const painted = new Promise<number>((resolve) => {
        new MutationObserver((_, observer) => {
          if (document.querySelectorAll("tr[data-primary] circle").length !== rows) return;
          if (!document.querySelector("[aria-label=Conclusion]")?.textContent.includes(text)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clickedAt)));
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      return { painted };
    },
    [ROWS, mark] as const,
  );
  await control.click();
  return watch.evaluate(({ painted }) => painted);
}

await inBrowser(async (browser, server) => {
  const page = await browser.newPage({ baseURL: server.url, viewport: DESKTOP });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const times: Record<string, number[]> = {};
  const time = async (name: string, control: Locator, mark: string) =>
    (times[name] ??= []).push(await timeClick(page, control, mark));
  for (let round = 0; round < ROUNDS; round++) {
    const studies = Array.from({ length: SOURCES }, (_, index) => [
      `Synthetic ${index}`,
      { events: 20 + index, n: 100 + 4 * index },
    ]);
    const trial = await setScene(server, {
      sources: Object.fromEntries(studies),
      fields: { robust: "yes", discount: "0.1" },
    });
    await trial.enterCut({ control: { events: 13, n: 60 }, treatment: { events: 22, n: 180 } });
    await trial.lead.open(page, `${trial.path}/sensitivity`);
    await page.getByRole("application").waitFor();
    await time("Add the standard set, live preview", button("Add the standard set"), "Draft");
    await press(page, "Save version");
    await time(
      "Save, run and store a version",
      page.getByRole("dialog").getByRole("button", { name: "Save version" }),
      "stored result",
    );
    await openTab(page, "Data");
    await time(
      "Open a stored run",
      page.getByRole("link", { name: "Sensitivity", exact: true }),
      "stored result",
    );
  }
  console.log(`${ROWS} scenarios from click to screen, ms (target: a median under ${TARGET_MS})`);
  for (const [name, all] of Object.entries(times)) report(name, all, TARGET_MS);
});
