"use client";

import { countOf, type FinalFigures, inBrief } from "@priorwork/data/steps";
import { armInWords } from "@priorwork/domain/wording";
import { outcomeInWords } from "@priorwork/report/charts";
import { isTimesArm } from "@priorwork/stats/schema";
import { Button } from "@/ui/button";
import { Badge, Notice, type Tone } from "@/ui/status";
import { isPending } from "../../uploads/jobs";
import styles from "../harmonize.module.css";
import { obstaclesInWords, whatIsUnfinished } from "../obstacles";
import { type Evaluated, useWorkbench } from "../workbench-context";
import { ParticipantFlow } from "./participant-flow";

type Verdict = { tone: Tone; label: string; words: string };

function verdictOf({ evaluation, obstacles }: Evaluated): Verdict {
  const { summary, problems } = evaluation;
  const unfinished = whatIsUnfinished(evaluation);
  if (unfinished) return { tone: "neutral", label: "Not finished", words: unfinished };
  const real = problems.filter(({ code }) => code !== "noOutcome");
  if (real.length > 0) {
    const listed = real.map(({ title, count }) => (count > 0 ? `${title}: ${countOf(count, "row")}` : title));
    return { tone: "warning", label: "Paused", words: listed.join("\n") };
  }
  if (obstacles.length > 0 || !summary)
    return { tone: "warning", label: "Paused", words: obstaclesInWords(obstacles) };
  const inWords = (figures: FinalFigures) =>
    isTimesArm(figures)
      ? armInWords(figures, { unit: evaluation.timeUnit ?? "" })
      : outcomeInWords(figures, evaluation.timeUnit);
  const words =
    "control" in summary
      ? `Control: ${inWords(summary.control)}\nTreatment: ${inWords(summary.treatment)}`
      : inWords(summary);
  return { tone: "success", label: "Ready", words };
}

/** Where the steps stand, and the participant flow. The last of each stays in view until the next has come. */
export function FlowColumn({ rowCount }: { rowCount: number }) {
  const { stored, evaluated, isCurrent, mayEdit, isBlocked, sheet, edit } = useWorkbench();
  const { job } = stored;
  const evaluation = evaluated?.evaluation;
  const verdict = evaluated && verdictOf(evaluated);
  const summary = evaluation?.summary;
  const percent = isPending(job) && job?.progress ? ` ${Math.floor(100 * job.progress)}%` : "";
  const isStuck = job?.state === "failed" || isBlocked;
  return (
    <>
      <div className={styles.verdict} role="status" aria-label="Result of the steps" aria-busy={!isCurrent}>
        <Badge tone={isCurrent ? verdict?.tone : "accent"}>
          {isCurrent ? verdict?.label : isStuck ? "Out of date" : `Updating${percent}`}
        </Badge>
        <p data-stale={!isCurrent}>{verdict?.words}</p>
      </div>
      {job?.state === "failed" && (
        <Notice
          tone="danger"
          role="alert"
          title="The steps could not be run"
          action={
            mayEdit && (
              <Button size="sm" onClick={() => edit({ steps: sheet.steps })}>
                Try again
              </Button>
            )
          }
        >
          {job.message}
        </Notice>
      )}
      <ParticipantFlow
        steps={evaluation?.steps ?? []}
        flow={evaluation?.flow ?? []}
        rowCount={rowCount}
        arms={
          summary && "control" in summary
            ? { control: inBrief(summary.control), treatment: inBrief(summary.treatment) }
            : undefined
        }
        status={!isCurrent ? "outOfDate" : verdict?.tone === "success" ? "ready" : "paused"}
      />
    </>
  );
}
