import type { Scenario } from "@priorwork/domain/plan";
import { useEffect } from "react";
import { api } from "@/trpc/client";
import type { TargetPlace } from "../shell/paths";

/** Long enough for a result to be read, so that a slider's way to its value is not counted. */
const DWELL_MS = 1_000;

type Settings = Pick<Scenario, "model" | "sourceIds" | "choices">;

/** Tells the server of the analyses that are on show for a cut's real outcomes. */
export function useLogTries(
  { projectId, targetId }: TargetPlace,
  cutId: string | undefined,
  shown: (Settings | undefined)[],
): void {
  const settings = shown.flatMap((analysis) =>
    analysis ? { model: analysis.model, sourceIds: analysis.sourceIds, choices: analysis.choices ?? [] } : [],
  );
  const json = settings.length > 0 && JSON.stringify(settings);
  useEffect(() => {
    if (!cutId || !json) return;
    // The count is reported as "at least so many", so a lost message is no reason to interrupt.
    const log = () =>
      void api.cuts.logTries
        .mutate({ projectId, targetId, cutId, analyses: JSON.parse(json) })
        .catch(() => {});
    const timer = setTimeout(log, DWELL_MS);
    return () => clearTimeout(timer);
  }, [projectId, targetId, cutId, json]);
}
