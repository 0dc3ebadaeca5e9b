import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const builderFile = createRequire(import.meta.url).resolve("@axe-core/playwright");
const AXE = readFileSync(createRequire(builderFile).resolve("axe-core/axe.min.js"), "utf8");

/** Text that is fading in, or is dimmed while it is worked out again, has no contrast to measure yet. */
const isAtRest = () =>
  !document.querySelector("[aria-busy=true]") &&
  document
    .getAnimations()
    .every(({ playState, effect }) => playState !== "running" || effect?.getTiming().iterations === Infinity);

/** `only` names the rules to apply, as for a page that was scanned whole in the other theme. */
export async function expectAccessible(page: Page, only?: string[]): Promise<void> {
  // In place of axe's rule, which looks only once: Next leaves the title blank for a moment while it changes a page.
  await expect(page).toHaveTitle(/\S/);
  await expect.poll(() => page.evaluate(isAtRest), { message: "the page is at rest" }).toBe(true);
  // The builder would send and compile a megabyte of script twice for every scan.
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(AXE);
  const scan = new AxeBuilder({ page, axeSource: "undefined" })
    // The usual mode opens another page for each scan, to reach frames from other origins, which the app forbids.
    .setLegacyMode()
    .options({ resultTypes: ["violations"], reporter: "no-passes", runOnly: only })
    .disableRules("document-title");
  const { violations } = await scan.analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.any.concat(node.all, node.none)[0]?.message}`),
  );
  expect(found, "accessibility violations").toEqual([]);
}
