import { Button } from "@/ui/button";
import { Notice } from "@/ui/status";
import { Progress } from "../uploads/progress";
import styles from "./design.module.css";
import type { Evaluation } from "./use-evaluated";

/** The progress of work that takes longer than a second, or why it has no result. */
export function Working({ what, work }: { what: string; work: Evaluation }) {
  if (work.isBusy) {
    return (
      <div className={styles.working}>
        <Progress
          label={`Computing ${what}`}
          fraction={work.progress}
          action={
            <Button size="sm" onClick={work.cancel}>
              Cancel
            </Button>
          }
        />
      </div>
    );
  }
  if (work.isCancelled) {
    return (
      <Notice
        role="status"
        title={`Cancelled: ${what}`}
        action={
          <Button size="sm" onClick={work.resume}>
            Start again
          </Button>
        }
      />
    );
  }
  return (
    work.problems && (
      <Notice tone="warning" role="status" title={`Could not compute ${what}`}>
        {work.problems[0]?.message}
      </Notice>
    )
  );
}
