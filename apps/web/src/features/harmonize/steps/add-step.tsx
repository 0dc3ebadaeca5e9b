"use client";

import type { Goal, StepName } from "@priorwork/data/steps";
import type { EndpointKind } from "@priorwork/stats/schema";
import { ChevronDown, Plus } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { useRef } from "react";
import { Button } from "@/ui/button";
import { Row } from "@/ui/layout";
import { GROUPS, hasGroup, KINDS, STEP_NAMES } from "./kinds";
import styles from "./steps.module.css";
import type { TypedStep } from "./typed-step";

const USUAL_OUTCOME: Partial<Record<EndpointKind, StepName>> = {
  binary: "recode",
  count: "count",
  continuous: "continuous",
  timeToEvent: "recode",
};

const USUAL_FOLLOW_UP: Partial<Record<EndpointKind, StepName>> = {
  binary: "window",
  timeToEvent: "survival",
};

function likelyNext(steps: TypedStep[], { endpoint, byArm }: Goal): StepName[] {
  const has = (name: StepName) => steps.some(({ step }) => step === name);

  const candidates: (StepName | false | undefined)[] = [
    "restrict",
    hasGroup(steps, "Outcome")
      ? !hasGroup(steps, "Follow-up") && USUAL_FOLLOW_UP[endpoint]
      : USUAL_OUTCOME[endpoint],
    byArm && !has("split") && "split",
  ];
  return candidates.flatMap((name) => name || []);
}

type AddStepProps = { steps: TypedStep[]; goal: Goal; onAdd: (name: StepName) => void };

export function AddStep({ steps, goal, onAdd }: AddStepProps) {
  const chosen = useRef<StepName>(undefined);

  // Only once the menu has let go of the focus can the new step take it.
  function addChosen(closing: Event) {
    if (!chosen.current) return;
    closing.preventDefault();
    onAdd(chosen.current);
    chosen.current = undefined;
  }

  return (
    <Row role="group" aria-label="Add a step" className={styles.add}>
      {likelyNext(steps, goal).map((name) => (
        <Button key={name} title={KINDS[name].description} onClick={() => onAdd(name)}>
          <Plus aria-hidden />
          {KINDS[name].label}
        </Button>
      ))}
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger asChild>
          <Button variant="ghost">
            All steps
            <ChevronDown aria-hidden />
          </Button>
        </DropdownMenu.Trigger>
        <DropdownMenu.Content
          className={styles.menu}
          sideOffset={4}
          collisionPadding={12}
          onCloseAutoFocus={addChosen}
        >
          {GROUPS.map((group) => (
            <DropdownMenu.Group key={group} aria-label={group}>
              <DropdownMenu.Label>{group}</DropdownMenu.Label>
              {STEP_NAMES.filter((name) => KINDS[name].group === group).map((name) => (
                <DropdownMenu.Item key={name} onSelect={() => (chosen.current = name)}>
                  {KINDS[name].label} <small>{KINDS[name].description}</small>
                </DropdownMenu.Item>
              ))}
            </DropdownMenu.Group>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Root>
    </Row>
  );
}
