import type { BaselineSummary } from "@priorwork/data/steps";
import { formatFigure } from "@priorwork/stats/schema";
import { formatCount } from "../uploads/file-words";

const SHOWN_SHARES = 6;

export function baselineInWords(summary: BaselineSummary): string {
  const figures =
    summary.kind === "mean"
      ? `Mean ${formatFigure(summary.mean)}, SD ${formatFigure(summary.sd)}`
      : summary.shares
          .slice(0, SHOWN_SHARES)
          .map(({ value, count }) => `${value}: ${formatCount(count)}`)
          .join(", ") + (summary.shares.length > SHOWN_SHARES ? ", …" : "");
  return `${figures} (n = ${formatCount(summary.n)}, ${formatCount(summary.missing)} missing)`;
}
