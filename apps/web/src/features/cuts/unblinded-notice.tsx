import { Notice } from "@/ui/status";
import { Time } from "@/ui/time";
import type { Project } from "../shell/load";

export function UnblindedNotice({ unblinding }: Pick<Project, "unblinding">) {
  if (!unblinding) return null;
  return (
    <Notice>
      Unblinded since <Time at={unblinding.at} />, when {unblinding.reason} ({unblinding.by}). Any plan that
      was not locked by then is post hoc.
    </Notice>
  );
}
