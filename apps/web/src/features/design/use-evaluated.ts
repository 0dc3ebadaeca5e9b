import type { DesignSubject } from "@priorwork/domain/design";
import type { DesignResult, Questions } from "@priorwork/stats/schema";
import { useComputed } from "../editor/use-computed";

export type Work = { subject: DesignSubject; curves?: boolean; estimation?: boolean; solve?: Questions };

const designWorker = () => new Worker(new URL("./design.worker.ts", import.meta.url), { type: "module" });

export const useEvaluated = (work: Work | undefined) => useComputed<Work, DesignResult>(designWorker, work);

export type Evaluation = ReturnType<typeof useEvaluated>;
