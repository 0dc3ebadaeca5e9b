"use client";

import type { HarmonizationDecision } from "@priorwork/domain/plan";
import { DECISION_LABELS, DECISIONS } from "@priorwork/domain/records";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { useFormState } from "@/ui/form";
import { CardsField, TextareaField } from "@/ui/form-fields";
import { Panel } from "@/ui/panel";
import { field } from "./source-entry";

type DecisionPanelProps = {
  whyClosed: (decision: HarmonizationDecision) => string | undefined;
  /** In place of those for summary figures. */
  descriptions?: Partial<Record<HarmonizationDecision, string>>;
  /** Shown above the choices. */
  children?: ReactNode;
};

export function DecisionPanel({ whyClosed, descriptions, children }: DecisionPanelProps) {
  const form = useFormState();
  const chosen = form.values[field("decision")];
  const options = DECISIONS.map((value) => {
    const closed = whyClosed(value);
    const { label, description } = DECISION_LABELS[value];
    return {
      value,
      label,
      description: closed ?? descriptions?.[value] ?? description,
      disabled: Boolean(closed) && value !== chosen,
    };
  });
  return (
    <Panel
      title="The decision"
      description="Only a decided source can reach a model. No discount, however small, gets around that."
      actions={
        chosen && (
          <Button size="sm" variant="ghost" onClick={() => form.set(field("decision"), "")}>
            Leave undecided
          </Button>
        )
      }
    >
      {children}
      <CardsField name={field("decision")} label="Decision" hideLabel options={options} />
      <TextareaField name={field("reason")} label="Reason for the decision" />
    </Panel>
  );
}
