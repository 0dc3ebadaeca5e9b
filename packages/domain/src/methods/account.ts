import type { Borrowing, MethodName, Result, SpecOf } from "@priorwork/stats/schema";
import type { PriorRow } from "../wording/quantiles";
import type { Display } from "../wording/scales";
import type { RegressionMethod, RegressionWords } from "./method";
import type { Formula, Prose } from "./prose";

/** Paragraphs, and the one formula that stands on a line of its own. */
export type Passage = (Prose | Formula)[];

/** What the plan and the report say of a method. */
export interface Account<Spec = Borrowing> {
  /** Follows "has", with its citations. */
  name: Prose;
  /** Whether what follows the colon of its `inWords` is a clause, and not the name of a distribution. */
  isClause?: boolean;
  /** Defines the informative prior, π₁. */
  model(spec: Spec, display: Display): Passage;
  /** Rows of the table of priors. The initial prior, before the history, is added to them. */
  settings(spec: Spec, display: Display, result: Result): PriorRow[];
  /** A time to event: what the intervals share, and what is each one's own. */
  acrossIntervals?: string;
  /** How the history enters a model with covariates. */
  inRegression?(spec: Spec, words: RegressionWords): Passage;
}

export type AccountFor<Name extends MethodName> = Account<SpecOf<Name>> &
  (Name extends RegressionMethod ? { inRegression: unknown } : unknown);
