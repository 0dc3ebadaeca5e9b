import type { RouterOutputs } from "@/server/router";

export type Comparison = RouterOutputs["compare"]["get"];
export type Explanation = NonNullable<NonNullable<Comparison["pair"]>["explanation"]>;

/** By a column's key. */
export type ColumnLabels = Comparison["columnLabels"];
