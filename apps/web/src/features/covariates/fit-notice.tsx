import { Button } from "@/ui/button";
import { Notice } from "@/ui/status";
import type { AdjustedFit } from "./use-adjusted-fit";

type FailureProps = { title: string; reason: string; retry: () => void };

/** Why the server gave no figures. */
export const Failure = ({ title, reason, retry }: FailureProps) => (
  <Notice
    tone="danger"
    role="status"
    title={title}
    action={
      <Button size="sm" onClick={retry}>
        Try again
      </Button>
    }
  >
    {reason}
  </Notice>
);

/** Why the figures for the current settings are not there: yet, or at all. */
export const FitNotice = ({ reason, retry }: NonNullable<AdjustedFit>) =>
  reason ? (
    <Failure title="The model cannot be fitted" {...{ reason, retry }} />
  ) : (
    <Notice role="status" title="Fitting on the server">
      The model is sampled from participants' rows, which takes a few seconds.
    </Notice>
  );
