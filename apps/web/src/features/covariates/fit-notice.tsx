import { Button } from "@/ui/button";
import { Notice } from "@/ui/status";
import type { AdjustedFit } from "./use-adjusted-fit";

/** Why the figures for the current settings are not there: yet, or at all. */
export function FitNotice({ reason, retry }: NonNullable<AdjustedFit>) {
  if (!reason) {
    return (
      <Notice role="status" title="Fitting on the server">
        The model is sampled from participants' rows, which takes a few seconds.
      </Notice>
    );
  }
  const action = (
    <Button size="sm" onClick={retry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="danger" role="status" title="The model cannot be fitted" action={action}>
      {reason}
    </Notice>
  );
}
