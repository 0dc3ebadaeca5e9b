import type {
  Borrowing,
  DialName,
  MethodName,
  REGRESSION_METHODS,
  RegressionSpec,
  Result,
  SpecOf,
} from "@priorwork/stats/schema";
import type { EndpointDefaults } from "../plan/endpoint-defaults";
import type { FieldReader } from "../plan/field-reader";
import type { DraftFields, DraftPatch, Measure, UsableSource } from "../plan/types";
import type { Finding } from "../wording/notes";
import type { Display } from "../wording/scales";
import type { SweepContext, SweepScale } from "../wording/sweep-scale";
import type { Control } from "./controls";

/** A draft's fields with their defaults filled in, and its ticked sources. */
export type Filled = { fields: DraftFields; measure: Measure; sources: UsableSource[] };

/** How a draft holds the method. The initial prior is not its concern. */
export interface Drafting<Spec = Borrowing> {
  defaults?(typed: DraftFields, endpoint: EndpointDefaults, sources: UsableSource[]): DraftFields;
  read(
    reader: FieldReader,
    measure: Measure,
    sources: UsableSource[],
  ): { [Field in keyof Omit<Spec, "method" | "initial" | "robust">]: unknown };
  form(draft: Filled): Control[];
  /** Its priors that are meant to say little, which stand with the other starting priors. */
  startingPriors?(draft: Filled): Control[];
}

export type Implications = {
  /** In clinical units. The first stands under the form, and before a reviewer. */
  clinical?: (string | undefined)[];
  /** What the prior of an unknown setting says of it. */
  ofSetting?: string;
};

/** `who` is "historical control", or its like, and `baseline` what the regression calls its intercept. */
export type RegressionWords = { regression: RegressionSpec; measure: Measure; who: string; baseline: string };

/** What the screens say of the method. */
export interface Wording<Spec = Borrowing> {
  /** Its name, a colon, and every setting. */
  inWords(spec: Spec, measure: Measure): string;
  /** The same in a model with covariates. */
  inRegression?(spec: Spec, words: RegressionWords): string;
  /** Its settings by label, to say what changed. A fixed discount and the initial prior are said for it. */
  facts(spec: Spec): Record<string, string>;
  /** Those that change only what is reported, which are worth a word when they differ. */
  reportingFacts?(spec: Spec, display: Display): Record<string, string>;
  /** For a row of the table of scenarios. */
  inBrief?(spec: Spec & Pick<Borrowing, "robust">): string | undefined;
  implications?(spec: Spec, result: Result, display: Display): Implications;
  /** How much was borrowed, in its own terms. */
  findings?(result: Result, display: Display): Finding[];
  /** What a reviewer would miss. */
  gaps?(spec: Spec): string[];
  /** A time to event: the unknown that all intervals share, and whether each departs from the history by itself. */
  intervals?: { share?: string; departAlone?: boolean };
}

/** Towards less borrowing or more: a fraction goes half way to `end`, and a precision is multiplied by `times`. */
export type Move = { end: 0 | 1; times: number };

export type OwnStandard = {
  id: string;
  name: string;
  rationale: string;
  ways(borrowing: Borrowing): DraftFields[];
};

/** Its numeric setting. A result can outlive the method that it was computed for, so `borrowing` may be another's. */
export type Dial = {
  name: string;
  /** Follows "a" in a sentence. `isOwn` is false where the plan has no one value of it. */
  noun(borrowing: Borrowing, isOwn: boolean): string;
  /** Follows "the" in a design's answer. */
  solved: string;
  /** Writes an end of the range that was swept. A setting that is swept whole has none. */
  end?: (value: number) => string;
  scale(context: SweepContext): SweepScale;
  /** The edits that give it this value. */
  patch(borrowing: Borrowing, value: number, fields: DraftFields): DraftPatch;
};

/** How scenarios, sweeps and designs vary the method. */
export interface Varying<Spec = Borrowing> {
  /** The overrides for the scenarios of weaker and stronger borrowing. */
  moved?(spec: Spec, move: Move, sourceIds: string[]): DraftFields | undefined;
  /** Standard scenarios of its own, which have no ways under another method. */
  standards?: OwnStandard[];
  /** Equal for two spellings of one prior. Without it, every setting and every source counts. */
  essence?(spec: Spec, sourceIds: string[]): unknown;
  dial?: Dial;
}

export type Method<Spec = Borrowing> = Drafting<Spec> & Wording<Spec> & Varying<Spec>;

export type RegressionMethod = (typeof REGRESSION_METHODS)[number];

/** What the engine can do with a method, it must have words for. */
export type MethodFor<Name extends MethodName> = Method<SpecOf<Name>> &
  ([DialName<Name>] extends [never] ? unknown : { dial: Dial }) &
  (Name extends RegressionMethod ? { inRegression: unknown } : unknown);
