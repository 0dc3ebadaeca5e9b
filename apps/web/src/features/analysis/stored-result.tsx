"use client";

import type { Label } from "@priorwork/domain/labels";
import type { Measure } from "@priorwork/domain/plan";
import type { Model, Result } from "@priorwork/stats/schema";
import { Footnote } from "@/ui/charts/footnote";
import { Results } from "../editor/results/results";
import { usePercent } from "../editor/use-percent";
import { labelInFull } from "../labels/wording";

export function StoredResult({
  label,
  ...props
}: {
  result: Result;
  measure: Measure;
  caption: string;
  studies: string[];
  label: Label;
  planned: Model;
}) {
  const [percent, setPercent] = usePercent();
  return (
    <Footnote value={labelInFull("Primary analysis", label)}>
      <Results {...props} percent={percent} onPercentChange={setPercent} />
    </Footnote>
  );
}
