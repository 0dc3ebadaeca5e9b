import type { SweepContext } from "@priorwork/domain/wording";
import type { AnalysisInput, AxisName, DecisionMap, VariableRange } from "@priorwork/stats/schema";
import { useComputed } from "../editor/use-computed";
import type { Figures, Subject } from "./subject";

export type MapRequest = {
  analysis: AnalysisInput;
  x: AxisName;
  y: AxisName;
  context: SweepContext;
  caption: string;
};

const runWorker = () => new Worker(new URL("./run.worker.ts", import.meta.url), { type: "module" });
const rangesWorker = () => new Worker(new URL("./ranges.worker.ts", import.meta.url), { type: "module" });
const mapWorker = () => new Worker(new URL("./map.worker.ts", import.meta.url), { type: "module" });

/** Only the server has the rows, so a plan with covariates is previewed on its history alone. */
const withoutRows = (subject: Subject): Subject => ({
  ...subject,
  current: undefined,
  caption: "The history alone, before adjustment.",
  marks: [
    { text: "Live preview, not stored", tone: "accent" },
    { text: "The history alone, before adjustment", tone: "warning" },
  ],
});

export const useRun = (subject?: Subject) =>
  useComputed<Subject, Figures>(runWorker, subject?.plan.model.regression ? withoutRows(subject) : subject);
export const useRanges = (analysis?: AnalysisInput) =>
  useComputed<AnalysisInput, VariableRange[]>(rangesWorker, analysis);
export const useMap = (request: MapRequest) => useComputed<MapRequest, DecisionMap>(mapWorker, request);
