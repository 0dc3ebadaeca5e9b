import type { BinaryArm, ContinuousArm, CountArm, IntervalArm, LifeTable } from "@priorwork/stats/schema";
import type { Cell } from "../table";
import type { Bounds, Code, TimeUnit } from "./schema-parts";

/** An outcome at one point of the flow. A life table shows there as its events and exposure. */
export type Figures = BinaryArm | CountArm | ContinuousArm | IntervalArm;
export type FinalFigures = Figures | LifeTable;
export type OutcomeKind = "binary" | "count" | "continuous" | "timeToEvent";
export type ArmName = "control" | "treatment";

export type ProblemCode =
  | "incompleteEligibility"
  | "unclassifiedCode"
  | "missingOutcome"
  | "followUpTooShort"
  | "missingTime"
  | "impossibleValue"
  | "unassignedArm"
  | "unmatchedKey"
  | "duplicateKey"
  | "unusedKey"
  | "duplicateParticipant"
  | "missingParticipant"
  | "noOutcome"
  | "nothingToSummarize"
  | "tooManyTimes";

/** What a step has been told to do with the rows that would otherwise pause it. */
export type Choice = "exclude" | "keep" | "ignore" | "event" | "nonEvent" | "asRecorded";
export type RemovalCause = ProblemCode | "ineligible" | "otherArm";

/** The most frequent values first. A blank is `null`. `distinct` also counts those that are not listed. */
export type Tally = { values: { value: Cell; count: number }[]; distinct: number };

export type Rule = Bounds & { column: string; in?: Code[]; notIn?: Code[]; whenUnknown?: "exclude" | "keep" };

/** A change to the steps, for `applyEdit`. `step` and `component` are indexes. */
export type Edit =
  | { action: "choose"; step: number; field: string; choice: Choice }
  | { action: "addCodes"; step: number; component?: number; field: string; codes: Code[] }
  | { action: "restrict"; rule: Rule };

/** Without an `edit`, it is something that only the user can do, such as correcting the file. */
export type WayOut = { label: string; caution?: string; edit: Edit | null };

/** `rows` are indexes from 0, as `rowAt` takes them. `lines` say where the same rows are in the user's file. */
export type RowList = { rows: number[]; lines: number[] };

/** One place where a problem arose. `step` is null for a check on the final rows. */
export type Cause = RowList &
  Tally & {
    step: number | null;
    column: string | null;
    /** The joined table that the rows belong to, or null for the main one. */
    table: string | null;
    message: string;
    waysOut: WayOut[];
  };

/** Its rows are all of the main table's that any cause names. */
export type DataProblem = RowList & { code: ProblemCode; title: string; causes: Cause[] };

export type Warning = {
  code:
    | ProblemCode
    | "absentCode"
    | "doubtfulCode"
    | "doubtfulTime"
    | "zeroTime"
    | "reversedCensoring"
    | "unseenComponent"
    | "noParticipant";
  step: number | null;
  message: string;
};

export type FlowEntry = {
  before: number;
  after: number;
  /** These add up to `before - after`. */
  removed: { cause: RemovalCause; count: number }[];
  /** Rows that stay because of a choice. */
  assumed: { cause: ProblemCode; choice: Choice; count: number }[];
  /** Over the rows whose outcome is known. Steps ahead of the outcome's own show it as recorded. */
  outcomeBefore: Figures | null;
  outcomeAfter: Figures | null;
  /** For each column whose codes the step picks, those of the rows that reach it. */
  codes: (Tally & { column: string })[];
};

export type MixedArms = { column: string; codes: string[] };

export type Timing = { cutoff: number | null; cuts: number[] | null; timeUnit: TimeUnit | null };

export type HarmonizationResult = Timing & {
  status: "ready" | "paused";
  endpoint: OutcomeKind | null;
  /** Null while paused. */
  summary: FinalFigures | Record<ArmName, FinalFigures> | null;
  /** The unit that a `convert` step gave to a continuous outcome. */
  unit: string | null;
  /** A time to event's totals in the whole file, before any exclusion or cutoff, in `timeUnit`. */
  recordedTimes?: CountArm;
  flow: FlowEntry[];
  problems: DataProblem[];
  warnings: Warning[];
  /** A column of arms that still has several codes among the retained rows. Null while paused. */
  mixedArms: MixedArms | null;
  /** Indexes into the main table. */
  retainedRows: number[];
  /** Of the retained rows, in file order, spelled so that those of two sources can be compared for equality. */
  participants: string[] | null;
};
