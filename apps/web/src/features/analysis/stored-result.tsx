"use client";

import type { Measure } from "@priorwork/domain/plan";
import type { Result } from "@priorwork/stats/schema";
import { useState } from "react";
import { Results } from "../editor/results/results";

export function StoredResult(props: { result: Result; measure: Measure; caption: string }) {
  const [percent, setPercent] = useState(false);
  return <Results {...props} percent={percent} onPercentChange={setPercent} />;
}
