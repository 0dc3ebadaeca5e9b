import type { DesignSubject } from "@priorwork/domain/design";
import type { DesignResult, Questions } from "@priorwork/stats/schema";
import { useParams } from "next/navigation";
import { useCallback, useState } from "react";
import { useComputed } from "../editor/use-computed";
import type { TargetPlace } from "../shell/paths";
import { serverComputer } from "./on-server";

export type Work = { subject: DesignSubject; curves?: boolean; estimation?: boolean; solve?: Questions };

const designWorker = () => new Worker(new URL("./design.worker.ts", import.meta.url), { type: "module" });

export function useEvaluated(work: Work | undefined) {
  const { projectId, targetId } = useParams<TargetPlace>();
  const onServer = useCallback(() => serverComputer({ projectId, targetId }), [projectId, targetId]);
  // While a form is incomplete there is no work, and the last figures stay.
  const [needsRows, setNeedsRows] = useState(false);
  const isAdjusted = work ? work.subject.plan.model.regression !== undefined : needsRows;
  if (isAdjusted !== needsRows) setNeedsRows(isAdjusted);
  const here = useComputed<Work, DesignResult>(designWorker, isAdjusted ? undefined : work);
  const there = useComputed<Work, DesignResult>(onServer, isAdjusted ? work : undefined);
  return isAdjusted ? there : here;
}

export type Evaluation = ReturnType<typeof useEvaluated>;
