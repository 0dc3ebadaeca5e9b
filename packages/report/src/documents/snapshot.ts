// All that a document is made from, as plain JSON. Times are ISO 8601, in UTC.
import type { Role } from "@priorwork/domain/access";
import type { AuthenticationMethod } from "@priorwork/domain/accounts";
import type { PassedColumns, WeightsAnswer } from "@priorwork/domain/cohorts";
import type { DesignOutcome } from "@priorwork/domain/design";
import type { Derivation, Harmonization, Standing } from "@priorwork/domain/harmonization";
import type { TimelineEntry, VersionLabels } from "@priorwork/domain/labels";
import type { Plan, PlanContext } from "@priorwork/domain/plan";
import type { CorrectionReason, Masking, TargetDefinition } from "@priorwork/domain/records";
import type { SignatureMeaning } from "@priorwork/domain/review";
import type { RunSummary } from "@priorwork/domain/scenarios";
import type { CurrentData, Result, TippingCurve } from "@priorwork/stats/schema";

export type Trial = {
  name: string;
  description: string;
  registryNumber: string;
  masking: Masking;
  firstEnrolment: string | null;
  databaseLock: string | null;
};

export type RecordedSignature = {
  signerId: string;
  name: string;
  role: Role;
  at: string;
  meaning: SignatureMeaning;
  comment: string;
  sawOutcomes: boolean;
  alone: boolean;
  method?: AuthenticationMethod;
  withdrawn: { at: string; reason: string } | null;
};

export type Source = {
  id: string;
  name: string;
  citation: string;
  registryNumber: string;
  standing: Standing;
  harmonization: (Harmonization & { targetHash: string; hash: string }) | null;
};

export type Version = {
  number: number;
  hash: string;
  note: string;
  /** Given when its review was requested. */
  reason: string;
  author: string;
  createdAt: string;
  target: { rank: number; substanceHash: string; definition: TargetDefinition };
  selectionCriteria: string;
  sources: Source[];
  plan: Plan;
  context: PlanContext;
  labels: VersionLabels;
  signatures: RecordedSignature[];
};

/** A version that was locked in place of an earlier one. */
export type Amendment = { from: Version; to: Version; at: string; reason: string };

export type PlanSnapshot = {
  trial: Trial;
  version: Version;
  /** The primary analysis with no current data. */
  prior: Result;
  design?: DesignOutcome;
  /** Of a plan that weights the history: on the baseline columns of the cut with this name. */
  weights?: { cut: string } & WeightsAnswer;
  /** Up to this version. */
  amendments: Amendment[];
};

export type Run = {
  hash: string;
  createdAt: string;
  /** Of the cut. */
  revision: number;
  current: CurrentData;
  result: Result;
  summary: RunSummary;
  tippingCurves: TippingCurve[];
  design?: DesignOutcome;
  /** For a model with covariates: what the custodian had passed on under the seal. */
  passed?: PassedColumns;
  labels: VersionLabels;
  signatures: RecordedSignature[];
};

export type Analysed = { version: Version; run: Run };

export type Revision = {
  number: number;
  hash: string;
  createdAt: string;
  cutoffDate: string | null;
  correction: { reason: CorrectionReason; note: string } | null;
  current?: CurrentData;
  records?: Derivation;
};

/** `runs` are a version's on the cut, the latest revision's first. `obstacle` is why it cannot use that revision. */
export type OnCut = { version: Version; runs: Run[]; obstacle?: string };

export type ReportSnapshot = {
  trial: Trial;
  /** Its revisions are newest first. */
  cut: { name: string; sealed: boolean; revisions: Revision[] };
  /** The version that the report is of. */
  number: number;
  inForce: number | null;
  /** The primary analysis, with no current data, of the plan in force or else of this version. */
  prior: Result;
  /** Every version of the target, oldest first. */
  versions: OnCut[];
  amendments: Amendment[];
  timeline: TimelineEntry[];
  /** How many settings were previewed on real outcomes, at least. */
  tries: number;
};
