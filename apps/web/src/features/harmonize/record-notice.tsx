"use client";

import type { BaselineSummary } from "@priorwork/data/steps";
import type { Derivation } from "@priorwork/domain/harmonization";
import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { Notice } from "@/ui/status";
import { canonical } from "./sheet-fields";
import { useWorkbench } from "./workbench-context";

type Basis = Pick<Derivation, "files" | "participant" | "steps" | "characteristics">;
type OnRecord = { records?: Basis; baseline?: BaselineSummary[] };

const basisOf = ({ files, participant, steps, characteristics }: Basis, baseline: BaselineSummary[] = []) =>
  canonical({ files, participant, steps, characteristics, baseline });

/** Says so when the worksheet has moved on from what is on record. */
export function RecordNotice({
  recorded: { records, baseline },
  until,
}: {
  recorded: OnRecord;
  until: string;
}) {
  const { evaluated } = useWorkbench();
  const router = useRouter();
  // Another file, or another reading of it, changes a source's standing, which the server rendered.
  const files = evaluated && canonical(evaluated.evaluation.files);
  const shownFiles = useRef(records && canonical(records.files));
  useEffect(() => {
    if (!files || files === shownFiles.current) return;
    shownFiles.current = files;
    router.refresh();
  }, [files, router]);
  if (!evaluated) return null;
  const { evaluation } = evaluated;
  const isSame = records && basisOf(records, baseline) === basisOf(evaluation, evaluation.baseline);
  // One or the other is always there, so that the first edit does not move the page.
  return isSame ? (
    <Notice>These files and steps are the ones on record.</Notice>
  ) : (
    <Notice tone="warning">
      These files and steps differ from what is on record. They reach a model only once {until}.
    </Notice>
  );
}
