import type {
  BaselineSummary,
  Cause,
  DataProblem,
  FlowEntry,
  HarmonizationResult,
  MixedArms,
  PinnedCharacteristic,
  Step,
  Warning,
} from "@priorwork/data/steps";
import type { ReadOptions } from "@priorwork/data/table";
import { type Arm, ENGINE_VERSION, type Problem } from "@priorwork/stats/schema";
import type { Statements } from "../records";

/** `lines` are only the first few of `count`. */
type Counted<Listed> = Omit<Listed, "rows"> & { count: number };

/**
 * `table` is the name that join steps use, or null for the main file. `choices` are all that were in force, and
 * `answers` those of them that someone gave.
 */
export type UsedFile = {
  table: string | null;
  id: string;
  name: string;
  hash: string;
  choices: ReadOptions;
  answers: ReadOptions;
};

/** Names a stored set of keyed hashes. `serial` says that unrelated studies could share its identifiers. */
export type Participants = { setId: string; count: number; serial: boolean };

/** What the worker makes of a worksheet. */
export type Evaluation = Omit<HarmonizationResult, "problems" | "participants" | "retainedRows"> & {
  files: UsedFile[];
  participant: string | null;
  /** The steps that were applied: those ahead of the first that is refused. */
  steps: Step[];
  /** Faults in the worksheet itself. With any, the status is paused. */
  refusal: Problem[];
  problems: (Counted<Omit<DataProblem, "causes">> & { causes: Counted<Cause>[] })[];
  /** These two are known only once the steps are ready. */
  participants: Participants | null;
  baseline: BaselineSummary[];
  /** Where each of those comes from, if there are any. */
  characteristics?: PinnedCharacteristic[];
  /** For a data cut's ready steps: how many participants each leaves with no row. */
  lost: number[];
};

/** How figures came from files, as a revision pins it. It lists no cells, so it can outlive a purge. */
export type Derivation = Pick<
  Evaluation,
  "status" | "files" | "participant" | "participants" | "steps" | "characteristics"
> & {
  /** That applied the steps. */
  engineVersion: string;
  flow: Omit<FlowEntry, "codes">[];
  problems: { title: string; count: number }[];
  warnings: Warning[];
  statements: Omit<Statements, "published"> & { published: Arm | null };
  /** For a source: several arms that were all confirmed to be controls, in words. */
  allControls?: string;
  /** For a data cut: the column that applies each of the plan's criteria, or null where everyone meets it. */
  matches?: { criterion: string; column: string | null }[];
};

/** A confirmation repeats this, so that it never passes to other codes. */
export const armsInWords = ({ column, codes }: MixedArms): string => `${column}: ${codes.join(", ")}`;

const DOUBTFUL =
  "A restriction met values that may be misspellings, or codes for missing. Its step lists them while the file is kept.";

export function toDerivation(evaluation: Evaluation, entry: Statements, published: Arm | null): Derivation {
  const { status, files, participant, participants, steps, flow, problems, warnings } = evaluation;
  return {
    engineVersion: ENGINE_VERSION,
    status,
    files,
    participant,
    participants,
    steps,
    characteristics: evaluation.characteristics,
    flow: flow.map(({ codes: _codes, ...counts }) => counts),
    problems: problems.map(({ title, count }) => ({ title, count })),
    warnings: warnings.map((warning) =>
      warning.code === "doubtfulCode" ? { ...warning, message: DOUBTFUL } : warning,
    ),
    statements: {
      window: entry.window,
      published,
      discrepancy: published ? entry.discrepancy : "",
      whyNoParticipant: participant === null ? entry.whyNoParticipant : "",
      distinctFrom: Object.fromEntries(Object.entries(entry.distinctFrom).filter(([, reason]) => reason)),
    },
  };
}
