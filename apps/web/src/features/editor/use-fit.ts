import { type Measure, type Plan, type PlanContext, sourceNames, toAnalysis } from "@priorwork/domain/plan";
import type { AnalysisInput, CurrentData, Model, Result } from "@priorwork/stats/schema";
import { useEffect, useMemo, useState } from "react";
import { useComputed } from "./use-computed";

export type FitRequest = {
  analysis: AnalysisInput;
  measure: Measure;
  studies: string[];
  caption?: string;
  /** A model with covariates needs rows, so its `analysis` is of the history alone. */
  planned?: Model;
};

/** A partial fit leaves out the costly curves over an arm's outcomes, and takes fewer draws. */
export type FitTask = FitRequest & { isPartial: boolean };

export const fitRequest = (
  plan: Plan,
  context: PlanContext,
  current?: CurrentData,
  caption?: string,
): FitRequest => ({
  analysis: toAnalysis(plan, context, plan.model.regression ? undefined : current),
  planned: plan.model.regression && plan.model,
  measure: context.measure,
  studies: sourceNames(plan, context),
  caption,
});

const startWorker = () => new Worker(new URL("./fit.worker.ts", import.meta.url), { type: "module" });

const REST_MS = 150;

function useIsMoving(request: FitRequest | undefined): boolean {
  const text = JSON.stringify(request);
  const [rested, setRested] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setRested(text), REST_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return text !== rested;
}

/**
 * The last result that could be computed, and why the latest request could not, if so. Results are partial until the
 * request rests.
 */
export function useFit(request: FitRequest | undefined) {
  const isPartial = useIsMoving(request);
  const { done, problems, isAsked, isStale } = useComputed<FitTask, Result>(
    startWorker,
    request && { ...request, isPartial },
  );
  return {
    fitted: useMemo(() => done && { ...done.request, result: done.value }, [done]),
    problems,
    isAsked,
    isStale,
  };
}
