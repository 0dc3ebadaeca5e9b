import type { Page } from "@playwright/test";
import { CONSENT, field, press } from "./steps";
import { expect } from "./support";

/** In the open signing dialog, as someone who has seen no outcomes unless `seen`. */
export async function sign(page: Page, password: string, seen = false): Promise<void> {
  await page.getByRole("radio", { name: seen ? "Yes" : "No, none", exact: true }).check();
  await field(page, "Your password").fill(password);
  await press(page, "Sign");
}

/** In the open release dialog, while the project is blind and has no plan. */
export async function releaseWithoutPlan(page: Page, password: string): Promise<void> {
  await field(page, "Release without a locked plan").check();
  await field(page, CONSENT).check();
  await field(page, "Your password").fill(password);
  await press(page, "Sign and release");
  await expect(page.getByRole("dialog")).toBeHidden();
}
