import { BORROWING_FIELDS, choicesOf, hasCovariates, methodOf, METHODS } from "@priorwork/domain/plan";
import { METHOD_NAMES, suitsHazards, suitsRegression } from "@priorwork/stats/schema";
import { Help } from "@/ui/help";
import { useDraft } from "../editor-context";
import { DraftCheckbox, DraftSelect } from "./controls";
import { Implied } from "./implied";
import { MethodForm } from "./methods/method-form";
import { RationaleInput } from "./rationale-input";
import { RobustForm } from "./robust-form";
import { Section } from "./section";
import { UsualPrior } from "./usual-prior";

const OPTIONS = METHOD_NAMES.map((value) => ({ value, label: METHODS[value].label }));

export function BorrowingSection() {
  const { fields, context } = useDraft();
  const method = methodOf(fields);
  const { label, summary } = METHODS[method];
  const isAdjusted = hasCovariates(fields);
  const offered = OPTIONS.filter(
    ({ value }) =>
      value === method ||
      ((!isAdjusted || suitsRegression(value)) &&
        (context.measure.endpoint !== "timeToEvent" || suitsHazards(value))),
  );
  return (
    <Section title="Borrowing" topic="method" gist={label} owns={BORROWING_FIELDS} startsOpen>
      <DraftSelect
        field="method"
        label="Method"
        options={offered}
        help={<Help on={label} />}
        hint={summary}
      />
      <UsualPrior />
      <MethodForm />
      {method !== "none" && (
        <>
          <Implied />
          {choicesOf(method).map((name) => (
            <RationaleInput key={name} name={name} />
          ))}
          {(!isAdjusted || fields.robust === "yes") && (
            <DraftCheckbox
              field="robust"
              label="Robust mixture"
              hint="Adds a vague part that takes over under conflict."
            />
          )}
          {fields.robust === "yes" && <RobustForm />}
        </>
      )}
    </Section>
  );
}
