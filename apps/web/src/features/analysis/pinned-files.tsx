import type { RouterOutputs } from "@/server/router";
import { Disclosure } from "@/ui/disclosure";
import { Panel } from "@/ui/panel";
import { DerivationRecord } from "../evidence/derivation";

/** How the figures of a version's file sources came about, as it pinned them. */
export function PinnedFiles({
  version: { sources, plan },
}: {
  version: Pick<RouterOutputs["analysis"]["version"], "sources" | "plan">;
}) {
  const derived = sources.flatMap(({ id, name, harmonization }) =>
    harmonization?.records ? { id, name, records: harmonization.records } : [],
  );
  if (derived.length === 0) return null;
  return (
    <Panel
      title="Files and steps as they stood"
      description="These stay with the version, even if a file is purged."
    >
      {derived.map(({ id, name, records }) => (
        <Disclosure key={id} summary={name} open={plan.sourceIds.includes(id) && derived.length <= 3}>
          <DerivationRecord records={records} />
        </Disclosure>
      ))}
    </Panel>
  );
}
