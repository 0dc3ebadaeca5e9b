import { Notice } from "@/ui/status";
import { inList } from "@priorwork/domain/wording";

type UnpassedProps = { cut: string; target: string; covariates: string[] };

export function UnpassedNotice({ cut, target, covariates }: UnpassedProps) {
  if (covariates.length === 0) return null;
  return (
    <Notice tone="warning" title={`Not yet passed on from “${cut}”: ${inList(covariates)}`}>
      The plan in force for “{target}” has these covariates. Before the release, the custodian should pass
      them on from the cut's participant file. A plan that lacks a column has no result until the cut is
      corrected, with the outcomes in view.
    </Notice>
  );
}
