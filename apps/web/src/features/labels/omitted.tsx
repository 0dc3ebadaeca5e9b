import type { VersionLabels } from "@priorwork/domain/labels";
import { Notice } from "@/ui/status";

/** A later version cannot make a planned analysis vanish. */
export function Omitted({ omitted, inForce }: Pick<VersionLabels, "omitted"> & { inForce: number | null }) {
  if (omitted.length === 0) return null;
  return (
    <Notice tone="warning" title={`Planned in version ${inForce}, but changed or left out here`}>
      {omitted.map(({ name }) => name).join("; ")}.
    </Notice>
  );
}
