import type {
  Arm,
  Conflict,
  CurrentData,
  Decision,
  EffectiveSampleSize,
  Summary,
  TippingCurve,
  TippingSetting,
  Warning,
} from "@priorwork/stats/schema";
import type { DraftFields, FieldProblem, PlanContext, Scenario } from "../plan";

/** One scenario of a draft. It has exactly one of `scenario`, `problems` and `lapsed`. */
export type DraftScenario = {
  id: string;
  name: string;
  rationale: string;
  /** A standard scenario is derived from the primary, so "weaker" stays weaker. A fixed one cannot be edited. */
  kind: "fixed" | "standard" | "custom";
  /** What the editor's form edits: the primary's typed fields under this scenario's, and their context. */
  fields: DraftFields;
  context: PlanContext;
  scenario?: Scenario;
  /** At the form's own field names, or at `name`. */
  problems?: FieldProblem[];
  /** Why a standard scenario does not suit the primary as it is now. A version leaves it out. */
  lapsed?: string;
};

/** What a table or a comparison needs of a result. */
export type ScenarioFigures = {
  prior: Summary;
  control?: Summary;
  effect?: Summary;
  decision?: Decision;
  ess: EffectiveSampleSize;
  /** The informative part's posterior probability. */
  informativeWeight?: number;
  /** Its prior weight, where a self-adapting rule chose it. */
  priorWeight?: number;
  /** Posterior medians: a normalized power prior's discount, and a meta-analysis's between-study standard deviation. */
  discount?: number;
  heterogeneity?: number;
  /** A commensurate prior's weight on the historical estimate, or else on the true historical value. */
  shrinkage?: { on: "estimate" | "truth"; median: number };
  conflict?: Conflict;
  warnings: Warning[];
};

/** A scenario is inapplicable when the data cannot bear it, as a single-arm trial cannot do without borrowing. */
export type ScenarioOutcome = { id: string } & (
  | {
      status: "done";
      figures: ScenarioFigures;
      /** By source id, the figures that the scenario's harmonization choices gave. */
      derived?: Record<string, Arm>;
    }
  | { status: "failed" | "inapplicable"; reason: string }
);

export type Untraced = { vary: TippingSetting; reason: string };
export type Tipping = Pick<TippingCurve, "from" | "to" | "value" | "tips" | "metAtStart"> & {
  vary: TippingSetting;
};

/** A run without its curves. The primary analysis is the first of `outcomes`. */
export type RunSummary = {
  outcomes: ScenarioOutcome[];
  tipping: (Tipping | Untraced)[];
  /** Where a bias is traced: the median of the prior's informative part, from which it is measured. */
  centre?: number | null;
};

/** All that a result depends on: a plan or a scenario, its context, and the data if they are to be compared. */
export type Inputs = Pick<Scenario, "model" | "sourceIds" | "choices"> & {
  context: PlanContext;
  current?: CurrentData | null;
};

export type ChangeKind = "current" | "sources" | "harmonization" | "prior" | "rule";

/** Whole sentences. */
export type ChangeGroup = { kind: ChangeKind; label: string; changed: string[]; fixed: string[] };

/** One line of the table and the forest plot. Every text is a dash where there is no figure. */
export type ScenarioRow = {
  id: string;
  name: string;
  status: ScenarioOutcome["status"];
  reason?: string;
  /** In the display's unit. */
  plot?: { centre: number; lower: number; upper: number };
  estimate: string;
  interval: string;
  /** One for each criterion of the rule. */
  probabilities: string[];
  met?: boolean;
  changesDecision: boolean;
  borrowed: string;
  conflict: string;
  inConflict: boolean;
};
