import type { Page } from "@playwright/test";

export const box = (page: Page, name: string | RegExp) => page.getByRole("textbox", { name, exact: true });

/** One number in a table of figures. */
export const cell = (page: Page, row: string, column: string) =>
  page.getByRole("group", { name: row, exact: true }).getByRole("textbox", { name: column });

export const resultRow = (page: Page, name: "With borrowing" | "No borrowing" | "Single arm") =>
  page.getByRole("table", { name: "Result beside no borrowing" }).getByRole("row", { name });

export const panel = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

export const openSection = (page: Page, title: string) =>
  page.getByRole("button", { name: new RegExp(`^${title}`), expanded: false }).click();
