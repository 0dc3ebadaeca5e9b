import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { press } from "./steps";

/** A chart or a table, in one of its menu's formats. */
export async function download(page: Page, title: string, format: string): Promise<Buffer> {
  await press(page, `Download ${title}`);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: format }).click(),
  ]);
  return readFile(await file.path());
}

export const downloadText = async (...what: Parameters<typeof download>) => String(await download(...what));
