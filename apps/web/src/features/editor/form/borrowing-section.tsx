import { COVARIATE_METHODS, hasCovariates, methodOf, METHODS } from "@priorwork/domain/plan";
import { METHOD_NAMES, type MethodName } from "@priorwork/stats/schema";
import type { ComponentType } from "react";
import { Help } from "@/ui/help";
import { useDraft } from "../editor-context";
import { DraftCheckbox, DraftSelect } from "./controls";
import { Implied } from "./implied";
import { CommensurateForm } from "./methods/commensurate-form";
import { GivenForm } from "./methods/given-form";
import { MapForm } from "./methods/map-form";
import { NormalizedPowerForm } from "./methods/normalized-power-form";
import { PowerForm } from "./methods/power-form";
import { RationaleInput } from "./rationale-input";
import { RobustForm } from "./robust-form";
import { Section } from "./section";

/** Each method's own settings. */
const METHOD_FORMS: Record<MethodName, ComponentType | null> = {
  none: null,
  given: GivenForm,
  pooled: null,
  power: PowerForm,
  normalizedPower: NormalizedPowerForm,
  commensurate: CommensurateForm,
  map: MapForm,
};

const OPTIONS = METHOD_NAMES.map((value) => ({ value, label: METHODS[value].label }));

export function BorrowingSection() {
  const { fields } = useDraft();
  const method = methodOf(fields);
  const { label, summary, rationales } = METHODS[method];
  const isAdjusted = hasCovariates(fields);
  const MethodForm = METHOD_FORMS[method];
  return (
    <Section
      title="Borrowing"
      topic="method"
      gist={label}
      owns={
        /^(method|discount|precision|prior|heterogeneity|weightRule|selfAdapting|tolerances|robust|informativeWeight|vague)/
      }
      startsOpen
    >
      <DraftSelect
        field="method"
        label="Method"
        options={OPTIONS.filter(
          ({ value }) => !isAdjusted || value === method || COVARIATE_METHODS.includes(value),
        )}
        help={<Help on={label} />}
        hint={summary}
      />
      {MethodForm && <MethodForm />}
      {method !== "none" && (
        <>
          <Implied />
          {rationales.map((name) => (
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
