import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const builderFile = createRequire(import.meta.url).resolve("@axe-core/playwright");
const AXE = readFileSync(createRequire(builderFile).resolve("axe-core/axe.min.js"), "utf8");

/** `only` names the rules to apply, as for a page that was scanned whole in the other theme. */
export async function expectAccessible(page: Page, only?: string[]): Promise<void> {
  // Next streams a title after the page that it belongs to.
  await expect(page).toHaveTitle(/\S/);
  // The builder would send and compile a megabyte of script twice for every scan.
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(AXE);
  const scan = new AxeBuilder({ page, axeSource: "undefined" })
    // The usual mode opens another page for each scan, to reach frames from other origins, which the app forbids.
    .setLegacyMode()
    .options({ resultTypes: ["violations"], reporter: "no-passes", runOnly: only });
  const { violations } = await scan.analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.any.concat(node.all, node.none)[0]?.message}`),
  );
  expect(found, "accessibility violations").toEqual([]);
}
