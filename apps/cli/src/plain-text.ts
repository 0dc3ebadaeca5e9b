import type { DesignDisplay } from "@priorwork/domain/wording";
import type { Analysis } from "@priorwork/stats/schema";

/** A file does not say which direction is good. This one gives the usual name, "risk". */
export const displayOf = ({ endpoint, contrast, landmarks }: Analysis): DesignDisplay => ({
  endpoint,
  contrast,
  landmarks,
  better: "lower",
  unit: "",
});

/** The first column is aligned left, and the figures right. */
export function table(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) =>
    row.map((cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0)).join("   "),
  );
}

export const paragraphs = (sections: string[][]): string =>
  sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
