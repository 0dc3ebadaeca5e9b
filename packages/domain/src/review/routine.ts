import type { Measure } from "../plan";
import { type Check, checksFor } from "../records";

type Measured = Pick<Measure, "endpoint">;
type Judged = { decision: string | null; findings: Partial<Record<Check, { verdict: string | null }>> };

export const allChecksMatch = ({ findings }: Judged, { endpoint }: Measured): boolean =>
  checksFor(endpoint).every((check) => findings[check]?.verdict === "matches");

/** Borrowed whole, with no difference found. Only such studies may be marked as reviewed together. */
export const isRoutine = ({ harmonization }: { harmonization: Judged | null }, measure: Measured): boolean =>
  harmonization?.decision === "borrow" && allChecksMatch(harmonization, measure);
