"use client";

import { whoMay } from "@priorwork/domain/access";
import { pollDelay } from "@priorwork/domain/records";
import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { problemsOf } from "@/trpc/problems";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { Muted } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { useForm } from "@/ui/use-form";
import { type TargetPlace, targetPath } from "../shell/paths";
import { isPending } from "../uploads/jobs";
import { Progress } from "../uploads/progress";

export type UnfinishedRun = RouterOutputs["analysis"]["version"]["pendingRuns"][number];

const RETRY_MS = 2000;

/** Follows a run, and reloads the page's data once it has ended in any way. */
function useProgress(projectId: string, run: UnfinishedRun) {
  const router = useRouter();
  const [seen, setSeen] = useState<{ state: string; progress: number; failure?: string }>(run);
  useEffect(() => {
    if (!isPending(run)) return undefined;
    const following = new AbortController();
    const { signal } = following;
    let asked = 0;
    async function ask() {
      if (signal.aborted) return;
      try {
        const status = await api.runs.status.query({ projectId, runId: run.id }, { signal });
        setSeen(status);
        if (isPending(status)) setTimeout(() => void ask(), pollDelay(asked++));
        else router.refresh();
      } catch (error) {
        if (signal.aborted) return;
        setSeen((last) => ({ ...last, failure: problemsOf(error)[0]?.message }));
        setTimeout(() => void ask(), RETRY_MS);
      }
    }
    void ask();
    return () => following.abort();
  }, [projectId, run, router]);
  return seen;
}

type PendingRunProps = { place: TargetPlace; run: UnfinishedRun; mayRun: boolean };

/** A run that has no result: its progress, or why it ended without one. */
export function PendingRun({ place, run, mayRun }: PendingRunProps) {
  const { projectId } = place;
  const { state, progress, failure } = useProgress(projectId, run);
  const pending = isPending(run);
  const form = useForm({
    initial: {},
    async submit() {
      await api.runs[pending ? "cancel" : "restart"].mutate({ projectId, runId: run.id });
    },
  });
  const action = mayRun && (
    <SubmitButton variant="secondary" size="sm">
      {pending ? "Cancel the run" : "Start it again"}
    </SubmitButton>
  );
  const data = run.cut ? `on “${run.cut.name}”` : "for the prior alone";
  return (
    <Form form={form}>
      {pending ? (
        <Panel>
          <Progress
            label={
              state === "queued" ? `Waiting to compute the result ${data}` : `Computing the result ${data}`
            }
            fraction={state === "queued" ? undefined : progress}
            action={action}
          />
          <Muted>{failure ?? "The server computes and stores it. You can leave this page meanwhile."}</Muted>
        </Panel>
      ) : (
        <Notice
          tone={run.state === "failed" ? "danger" : "neutral"}
          role="status"
          title={`The run ${data} ${run.state === "failed" ? "failed" : "was cancelled"}`}
          action={action}
        >
          {run.state === "failed" && run.message} Nothing was stored. {!mayRun && whoMay("runVersion")}
          {run.state === "failed" && (
            <div>
              A version never changes, so any other model starts in{" "}
              <Link href={targetPath(place, "analysis")}>the draft</Link>.
            </div>
          )}
        </Notice>
      )}
      <FormProblems />
    </Form>
  );
}
