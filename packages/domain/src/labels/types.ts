import type { AuditEvent } from "../audit";
import type { CutKind } from "../records";

/** From the most favourable to the least. A draft is none of these yet. */
export const STANDINGS = ["prespecified", "amended", "superseded", "postHoc"] as const;
export type LabelKind = "draft" | (typeof STANDINGS)[number];

export const LABEL_NAMES: Record<LabelKind, string> = {
  draft: "Draft",
  prespecified: "Prespecified",
  amended: "Amended before unblinding",
  superseded: "Superseded",
  postHoc: "Post hoc",
};

export const QUALIFIER_NAMES = {
  notIndependent: "Not independently reviewed",
  openLabel: "Locked during open-label accrual",
  sealedLook: "Locked after a sealed look",
  sealedData: "Locked after sealed outcomes arrived",
  targetChanged: "Target changed since",
  sharedRank: "Rank also given to another target",
  partOfPlan: "Departs from the plan",
  declaredPlanned: "Declared as planned elsewhere",
  interim: "Interim outcomes",
  corrected: "Corrected outcomes",
};
export type QualifierKind = keyof typeof QUALIFIER_NAMES;

/** `reason` is whole sentences, and includes one for each qualifier. */
export type Label = { kind: LabelKind; reason: string; qualifiers: QualifierKind[] };

export type VersionLabels = {
  /** Of the version as a whole. */
  label: Label;
  /** By scenario id, the primary analysis included. */
  scenarioLabels: Record<string, Label>;
  /** The analyses of the plan in force that this later version leaves out or changes. */
  omitted: { id: string; name: string }[];
};

/** Equal fingerprints mean the same target, rank, evidence, model and rule. */
export type AnalysisOutline = { id: string; name: string; fingerprint: string };
export type VersionOutline = {
  rank: number;
  substanceHash: string;
  analyses: AnalysisOutline[];
  /** A hash of the planned size and the design. They are part of the plan as a whole, but of no analysis. */
  design?: string;
};

/** `at` is an ISO 8601 time in UTC, and `by` a name. */
export type RecordedEvent = AuditEvent & { at: string; by: string | null };

export type TargetRecord = {
  id: string;
  name: string;
  rank: number;
  substanceHash: string;
  versions: (VersionOutline & { number: number })[];
};

/** All that labels rest on, as plain JSON. It holds nothing that is sealed. */
export type ProjectRecord = {
  /** As they are defined now. */
  targets: TargetRecord[];
  cuts: { id: string; kind: CutKind }[];
  /** In the audit chain's order, which alone says what came first. Types beyond `LABEL_EVENTS` are ignored. */
  events: RecordedEvent[];
};

export const LABEL_EVENTS = [
  "project.created",
  "project.changed",
  "project.unblinded",
  "version.locked",
  "version.unlocked",
  "version.declaredPlanned",
  "run.requested",
  "cut.opened",
  "cut.entered",
  "cut.corrected",
  "cut.released",
] satisfies AuditEvent["type"][];

export type TimelineEntry = {
  kind:
    | "created"
    | "lock"
    | "amendment"
    | "postHocApproval"
    | "withdrawal"
    | "outcomes"
    | "correction"
    | "look"
    | "release"
    | "unblinding";
  at: string;
  by: string | null;
  sentence: string;
  targetId?: string;
  number?: number;
};

/** A sentence that a label gains, with its kind. */
export type Qualifier = [kind: QualifierKind, sentence: string];

/** What a revision of a cut adds to the label of any result on it. */
export type CutCaveats = { qualifiers: Qualifier[]; postHoc: string | null };

export type TargetLabels = {
  /** The number of the plan in force. */
  inForce: number | null;
  /** By number. */
  versions: Record<number, VersionLabels>;
};

export type ProjectLabels = {
  isBlind: boolean;
  /** By id. */
  targets: Record<string, TargetLabels>;
  /** By id, and then by revision. */
  cuts: Record<string, Record<number, CutCaveats>>;
  /** Oldest first. */
  timeline: TimelineEntry[];
};
