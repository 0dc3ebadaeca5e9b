"use client";

import type { Derivation } from "@priorwork/domain/harmonization";
import { Notice } from "@/ui/status";
import { canonical } from "./sheet-fields";
import { useWorkbench } from "./workbench-context";

const basisOf = ({ files, participant, steps }: Pick<Derivation, "files" | "participant" | "steps">) =>
  canonical({ files, participant, steps });

/** Says so when the worksheet has moved on from what is on record, which is still what a model gets. */
export function RecordNotice({ records, until }: { records?: Derivation; until: string }) {
  const { evaluated } = useWorkbench();
  if (!evaluated) return null;
  const isSame = records && basisOf(records) === basisOf(evaluated.evaluation);
  // One or the other is always there, so that the first edit does not move the page.
  return isSame ? (
    <Notice>These files and steps are the ones on record.</Notice>
  ) : (
    <Notice tone="warning">
      These files and steps differ from what is on record, which holds until {until}.
    </Notice>
  );
}
