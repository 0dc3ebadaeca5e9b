"use client";

import type { RunSummary } from "@priorwork/domain/scenarios";
import { ScenarioDetails } from "../sensitivity/scenario-details";
import { ScenarioForest } from "../sensitivity/scenario-forest";
import type { Subject } from "../sensitivity/subject";

export function ImportedScenarios({ subject, summary }: { subject: Subject; summary: RunSummary }) {
  const rationaleOf = (id: string) =>
    subject.plan.scenarios.find((scenario) => scenario.id === id)?.rationale;
  return (
    <ScenarioForest
      {...{ subject, summary }}
      detailsOf={({ id }) => (
        <ScenarioDetails account={[["Why", [rationaleOf(id) || "No rationale is given here."]]]} />
      )}
    />
  );
}
