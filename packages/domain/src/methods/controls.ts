import type { Result } from "@priorwork/stats/schema";

type Labelled = { field: string; label: string; hint?: string };

/** A number from 0 to 1, or with `decades` a positive one, which slides that far either side of its default. */
export type SliderControl = Labelled & { kind: "slider"; decades?: number };

/** The numbers at `prefix.name`, for the name of each column. */
export type ParametersControl = {
  kind: "parameters";
  legend: string;
  prefix: string;
  /** Of the quantity that they describe. */
  name: string;
  columns: { name: string; label: string; unit?: string }[];
  hint?: string;
  /** What they say, as they stand. */
  meaning?: string;
};

/** Goes backwards, from what a clinician would say of a difference to the setting that says it. */
export type StatementControl = {
  kind: "statement";
  field: string;
  /** The field's value for the precision that makes the statement true. */
  valueFor: (precision: number) => number;
  /** The value from which the difference is measured. */
  centreOf: (result: Result) => number | null | undefined;
  words: { claim: string; probability: string; action: string };
};

/** One part of a method's form, which the screens draw. */
export type Control = {
  /** The choice whose threads it carries. */
  topic?: string;
  /** Whether it says how much is borrowed, and so is shown beside a design too. */
  isMain?: boolean;
} & (
  | SliderControl
  | ParametersControl
  | StatementControl
  | (Labelled & { kind: "checkbox" })
  | (Labelled & { kind: "segments"; hideLabel?: boolean; options: { value: string; label: string }[] })
  | (Labelled & { kind: "list"; unit: string })
  | { kind: "gamma"; legend: string; prefix: string; unit: string }
  | { kind: "typedPrior" }
);
