// Times a slider's drag from the pointer event to the painted plot, on the production build.
// Endpoints that are named as arguments are timed alone.
import type { Page } from "@playwright/test";
import { ENDPOINT_KINDS } from "@priorwork/stats/schema";
import { DESKTOP, inBrowser, report } from "./harness";
import { toFragment } from "../src/features/calculator/fragment";
import { PRESETS } from "../src/features/calculator/presets";

const TARGET_MS = 50;
const WARM_UP_MOVES = 10;
const MOVES = 30;
const asked = process.argv.slice(2);

/** A method with no slider of its own is timed on its robust weight, which refits all of it. */
const METHODS: [name: string, slider: RegExp, fields: Record<string, string>][] = [
  ["power", /^Discount/, { method: "power", robust: "no" }],
  ["robust power", /^Discount/, { method: "power", robust: "yes" }],
  [
    "robust given",
    /^Informative/,
    { method: "given", robust: "yes", "prior.0.a": "9", "prior.0.shape": "9", "prior.0.sd": "2" },
  ],
  ["robust pooled", /^Informative/, { method: "pooled", robust: "yes" }],
  ["MAP", /^Heterogeneity/, { method: "map", robust: "no" }],
  ["self-adapting MAP", /^Heterogeneity/, { method: "map", robust: "yes", weightRule: "selfAdapting" }],
  ["robust normalized", /^Informative/, { method: "normalizedPower", robust: "yes" }],
  ["commensurate", /^Precision/, { method: "commensurate", precisionKind: "fixed", robust: "no" }],
  ["robust gamma", /^Informative/, { method: "commensurate", precisionKind: "gamma", robust: "yes" }],
  [
    "robust gamma mixture",
    /^Informative/,
    { method: "commensurate", precisionKind: "mixture", robust: "yes" },
  ],
];

/** Resolves, after the next pointer move, with the time until the frame that shows the changed curves is done. */
const watchNextMove = (page: Page) =>
  page.evaluateHandle(() => {
    const plot = document.querySelector("figure [role=img]");
    if (!plot) throw new Error("There is no plot.");
    const before = plot.innerHTML;
    let movedAt = NaN;
    addEventListener("pointermove", (event) => (movedAt = event.timeStamp), { once: true, capture: true });
    const painted = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error("The plot did not follow the slider.")), 5000);
      new MutationObserver((_, observer) => {
        if (plot.innerHTML === before) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.addEventListener("message", () => resolve(performance.now() - movedAt));
          port1.start();
          port2.postMessage(null);
        });
      }).observe(plot, { subtree: true, childList: true, attributes: true });
    });
    return { painted };
  });

async function timeDrag(page: Page, name: RegExp): Promise<number[]> {
  await page.locator("figure [role=img]").first().waitFor();
  await page.getByRole("slider", { name }).hover();
  const thumb = await page.getByRole("slider", { name }).boundingBox();
  if (!thumb) throw new Error("The slider is not on screen.");
  await page.mouse.down();
  const times = [];
  for (let move = 0; move < WARM_UP_MOVES + MOVES; move++) {
    const watch = await watchNextMove(page);
    await page.mouse.move(thumb.x - 10 - 9 * (move % 8), thumb.y + thumb.height / 2);
    times.push(await watch.evaluate(({ painted }) => painted));
    await page.waitForTimeout(30);
  }
  await page.mouse.up();
  return times.slice(WARM_UP_MOVES);
}

await inBrowser(async (browser, server) => {
  const page = await browser.newPage({ viewport: DESKTOP });
  console.log(`Pointer move to painted plot, ms (target: a median under ${TARGET_MS})`);
  for (const endpoint of asked.length > 0 ? asked : ENDPOINT_KINDS) {
    const example = PRESETS.find(
      ({ fields }) =>
        fields.endpoint === endpoint && Object.keys(fields).some((name) => name.startsWith("current.")),
    );
    for (const [name, slider, fields] of METHODS) {
      await page.goto("about:blank");
      await page.goto(`${server.url}/calculator${toFragment({ ...example?.fields, ...fields })}`);
      report(`${endpoint}, ${name}`, await timeDrag(page, slider), TARGET_MS);
    }
  }
});
