import type { DraftFields, DraftPatch, PlanContext } from "@priorwork/domain/plan";
import {
  addScenario,
  addStandardSet,
  type DraftScenario,
  MOST_SCENARIOS,
  removeScenario,
} from "@priorwork/domain/scenarios";
import { ListPlus, Plus } from "lucide-react";
import { useEffect, useMemo, useRef } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { Muted, Row } from "@/ui/layout";
import { keepFocusOn } from "../editor/keep-focus";
import { type TargetPlace, targetPath } from "../shell/paths";
import { addressWith } from "./address";

type Editing = { fields: DraftFields; context: PlanContext; onEdit: (patch: DraftPatch) => void };

export const NEW_SCENARIO = "New scenario";

/** Opens a scenario's form, or with `null` the table again. The browser's Back button undoes either. */
export function openScenario(id: string | null) {
  history.pushState(null, "", addressWith({ scenario: id }));
  scrollTo(0, 0);
}

/** On the way back from a scenario's form, whose button has gone with it, the focus goes to the page's first control. */
export function useFocusOnReturn(isOpen: boolean) {
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (wasOpen.current && !isOpen) document.querySelector<HTMLElement>("main select")?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);
}

export function AddScenarios({ fields, context, onEdit, count }: Editing & { count: number }) {
  const standardSet = useMemo(() => addStandardSet(fields, context), [fields, context]);
  function addOne() {
    // Not randomUUID, which a page served over plain HTTP lacks.
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    onEdit(addScenario(fields, id, NEW_SCENARIO));
    openScenario(id);
  }
  return (
    <Row onClickCapture={keepFocusOn("button")}>
      {Object.keys(standardSet).length > 0 && (
        <Button size="sm" onClick={() => onEdit(standardSet)}>
          <ListPlus aria-hidden />
          Add the standard set
        </Button>
      )}
      <Button size="sm" disabled={count >= MOST_SCENARIOS} onClick={addOne}>
        <Plus aria-hidden />
        Add a scenario
      </Button>
    </Row>
  );
}

/** Without a `scenario`, these are the primary analysis's. */
export function ScenarioActions({
  place,
  scenario,
  fields,
  onEdit,
}: Editing & { place: TargetPlace; scenario?: DraftScenario }) {
  if (!scenario) {
    return (
      <ButtonLink size="sm" href={targetPath(place, "analysis")}>
        Change the primary analysis
      </ButtonLink>
    );
  }
  const { id, name, kind } = scenario;
  if (kind === "fixed") return <Muted>It is always there, and cannot be changed or removed.</Muted>;
  return (
    <>
      <Button size="sm" onClick={() => openScenario(id)}>
        Edit
      </Button>
      <ConfirmDialog
        title={`Remove “${name}”?`}
        description="It leaves the draft, with its settings and rationale. Saved versions keep it."
        trigger={<Button size="sm">Remove</Button>}
        confirm="Remove scenario"
        danger
        submit={async () => onEdit(removeScenario(fields, id))}
      />
    </>
  );
}
