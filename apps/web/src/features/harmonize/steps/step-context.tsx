"use client";

import type { FlowEntry } from "@priorwork/data/steps";
import { createContext, type ReactNode, use } from "react";
import type { ColumnChoice, Tables } from "./columns";
import { asParts, type Fields, patched } from "./typed-step";

/** What the controls of a step, or of one of its parts, work on. */
export type StepScope = {
  values: Fields;
  change: (patch: Fields) => void;
  errorAt: (field: string) => string | undefined;
  columns: ColumnChoice[];
  tables: Tables;
  /** The codes of the rows that reach the step, as last counted. */
  tallies: FlowEntry["codes"];
};

export const StepContext = createContext<StepScope | undefined>(undefined);

export function useStep(): StepScope {
  const scope = use(StepContext);
  if (!scope) throw new Error("A step's controls belong inside its card.");
  return scope;
}

type PartProps = { list: string; index: number; columns?: ColumnChoice[]; children: ReactNode };

/** Points the controls inside it at one entry of a step's list, such as a composite's component. */
export function Part({ list, index, columns, children }: PartProps) {
  const step = useStep();
  const parts = asParts(step.values[list]);
  const values = parts[index] ?? {};
  const scope: StepScope = {
    ...step,
    values,
    columns: columns ?? step.columns,
    change: (patch) => step.change({ [list]: parts.with(index, patched(values, patch)) }),
    errorAt: (field) => step.errorAt(`${list}.${index}.${field}`),
  };
  return <StepContext value={scope}>{children}</StepContext>;
}
