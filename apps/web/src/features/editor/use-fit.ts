import type { Measure } from "@priorwork/domain/plan";
import type { AnalysisInput, Result } from "@priorwork/stats/schema";
import { useMemo } from "react";
import { useComputed } from "./use-computed";

export type FitRequest = { analysis: AnalysisInput; measure: Measure; caption?: string };

const startWorker = () => new Worker(new URL("./fit.worker.ts", import.meta.url), { type: "module" });

/** The last result that could be computed, and why the latest request could not, if so. */
export function useFit(request: FitRequest | undefined) {
  const { done, problems, isAsked } = useComputed<FitRequest, Result>(startWorker, request);
  return {
    fitted: useMemo(() => done && { ...done.request, result: done.value }, [done]),
    problems,
    isAsked,
  };
}
