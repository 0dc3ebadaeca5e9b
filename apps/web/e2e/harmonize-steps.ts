import type { Locator, Page } from "@playwright/test";
import { choose, expectHeading, field, press, recordFinding } from "./steps";
import { expect } from "./support";

export type SyntheticFile = { name: string; mimeType: string; buffer: Buffer };

/** Groups of like participants, each with an identifier of their own in a first column, `id`. */
export function syntheticCsv(
  name: string,
  columns: string,
  groups: [count: number, cells: string][],
): SyntheticFile {
  const rows = groups.flatMap(([count, cells]) => Array<string>(count).fill(cells));
  const lines = [`id,${columns}`, ...rows.map((cells, index) => `${name}-${index + 1},${cells}`)];
  return { name: `${name}.csv`, mimeType: "text/csv", buffer: Buffer.from(lines.join("\n")) };
}

export const pickFile = (page: Page, file: SyntheticFile) => field(page, "Choose a file").setInputFiles(file);

export const step = (page: Page, number: number) =>
  page.getByRole("region", { name: `Step ${number}`, exact: true });

export const addStep = (page: Page, name: string) =>
  page.getByRole("group", { name: "Add a step" }).getByRole("button", { name, exact: true }).click();

export async function addStepFromMenu(page: Page, name: string): Promise<void> {
  await addStep(page, "All steps");
  await page.getByRole("menuitem", { name: new RegExp(`^${name}`) }).click();
}

export async function classify(within: Page | Locator, meanings: Record<string, string>): Promise<void> {
  for (const [code, name] of Object.entries(meanings)) {
    await within
      .getByRole("radiogroup", { name: `Code ${code}`, exact: true })
      .getByRole("radio", { name, exact: true })
      .check();
  }
}

export async function codeEvent(page: Page, column: string, meanings: Record<string, string>): Promise<void> {
  await addStep(page, "Code the event");
  await field(page, "Column of the outcome").selectOption(column);
  await classify(page, meanings);
}

/** Waits for the flow to catch up, and for it to say this. */
export const expectResult = (page: Page, status: "Ready" | "Paused", words: string) =>
  expect(page.getByRole("status", { name: "Result of the steps" })).toContainText(status + words);

/** From a page of ways to add a source to a new source, with its file on the way. */
export async function uploadSource(page: Page, name: string, file: SyntheticFile): Promise<void> {
  await page.getByRole("link", { name: /^Participant file/ }).click();
  await expect(page.getByRole("button", { name: "Upload and harmonize" })).toBeEnabled();
  await field(page, "Study name").fill(name);
  await pickFile(page, file);
  await press(page, "Upload and harmonize");
  await expectHeading(page, new RegExp(`^${name}`));
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
}

export async function takeWayOut(page: Page, way: string, reason: string): Promise<void> {
  await choose(page, way);
  await page.getByRole("dialog").getByLabel("Reason").fill(reason);
  await press(page, "Apply and record");
}

/** One check differs and is resolved by the first step that can; the others match. Ends on Evidence. */
export async function decide(page: Page, differing: string, decision: string): Promise<void> {
  for (const check of ["Endpoint", "Coding", "Follow-up", "Eligibility"]) {
    await recordFinding(page, check, check === differing ? "Differs" : "Matches");
  }
  await field(page, `${differing} is resolved by`).selectOption({ index: 1 });
  await choose(page, decision);
  await field(page, "Reason for the decision").fill("The steps resolve the one difference.");
  await press(page, "Record decision");
  await expectHeading(page, "Evidence");
}
