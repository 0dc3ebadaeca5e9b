import type { Harmonization } from "@priorwork/domain/harmonization";
import {
  CHECK_LABELS,
  CHECKS,
  POCOCK_ANSWER_LABELS,
  POCOCK_CRITERIA,
  POCOCK_LABELS,
} from "@priorwork/domain/records";
import { armInWords } from "@priorwork/domain/wording";
import { formatFigure } from "@priorwork/stats/schema";
import type { ReactNode } from "react";
import { Facts } from "@/ui/layout";
import { DerivationRecord } from "./derivation";
import { IntervalsRecord } from "./intervals-record";
import { VerdictMark } from "./marks";
import { StepsApplied } from "./steps-applied";

const baselineInWords = ({ baseline = [] }: Harmonization) =>
  baseline.map((summary) =>
    summary.kind === "mean"
      ? `${summary.name}: mean ${formatFigure(summary.mean)}, SD ${formatFigure(summary.sd)}, n = ${summary.n}`
      : `${summary.name}: ${summary.shares.map(({ value, count }) => `${count}/${summary.n} “${value}”`).join(", ")}`,
  );

const pocockInWords = ({ pocock }: Harmonization) =>
  POCOCK_CRITERIA.flatMap((criterion) => {
    const entry = pocock?.[criterion];
    if (!entry) return [];
    return `${POCOCK_LABELS[criterion].label}: ${POCOCK_ANSWER_LABELS[entry.answer].toLowerCase()}. ${entry.note}`;
  });

/** Everything that a harmonization records, but for its decision. */
export function RevisionFacts({ revision, unit = "" }: { revision: Harmonization; unit?: string }) {
  const { harmonizedFigures, window, findings, steps, records } = revision;
  const checks = CHECKS.map((check): [string, ReactNode] => [
    CHECK_LABELS[check].label,
    findings[check] && (
      <>
        <VerdictMark {...findings[check]} /> <div>{findings[check].evidence}</div>
      </>
    ),
  ]);
  return (
    <>
      <Facts
        rows={[
          ["Harmonized figures", harmonizedFigures && armInWords(harmonizedFigures, { unit })],
          [harmonizedFigures && "cuts" in harmonizedFigures ? "Followed until" : "Assessed at", window],
          ...checks,
          ["Baseline", baselineInWords(revision).join("\n")],
          ["Pocock's criteria", pocockInWords(revision).join("\n")],
        ]}
      />
      <IntervalsRecord label="Interval" arm={harmonizedFigures} />
      <StepsApplied steps={steps} measure={{ unit: "" }} />
      {records && (
        <>
          <h4>File and steps</h4>
          <DerivationRecord records={records} />
        </>
      )}
    </>
  );
}
