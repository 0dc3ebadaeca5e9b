import { unparse } from "papaparse";

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

export const fileNameOf = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "chart";

/** Text that a spreadsheet would run as a formula is escaped. The byte-order mark makes Excel read it as UTF-8. */
export const toCsv = (rows: (string | number | null)[][]): string =>
  `\uFEFF${unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}`;
