import { parseNumber } from "@priorwork/domain/plan";
import {
  capitalize,
  distanceScale,
  parameterScale,
  precisionUnit,
  spreadInWords,
} from "@priorwork/domain/wording";
import { use } from "react";
import { PreviewContext, useDraft } from "../../editor-context";
import { decadesAround, DraftInput, DraftSegments, DraftSlider } from "../controls";
import { DistributionForm } from "../distribution-form";
import { FromStatement } from "./from-statement";

const KINDS = [
  { value: "fixed", label: "Fixed" },
  { value: "gamma", label: "Gamma" },
  { value: "mixture", label: "Gamma mixture" },
];

function PrecisionFromStatement() {
  const { name } = parameterScale(useDraft().context.measure);
  return (
    <FromStatement
      field="precision"
      valueFor={(precision) => precision}
      centre={use(PreviewContext)?.result.borrowing.implied?.centre}
      words={{
        claim: `The new ${name} is near the true historical one`,
        probability: "How sure",
        action: "Set the precision",
      }}
    />
  );
}

function FixedPrecision() {
  const { fields, defaults, context } = useDraft();
  const precision = parseNumber(fields.precision ?? "").value ?? 0;
  return (
    <>
      <DraftSlider
        field="precision"
        label={`Precision, in ${precisionUnit(context.measure)}`}
        scale={decadesAround(Number(defaults.precision) || 1)}
        hint={precision > 0 && `${capitalize(spreadInWords(precision, context.measure))}.`}
      />
      <PrecisionFromStatement />
    </>
  );
}

export function CommensurateForm() {
  const { fields, context } = useDraft();
  const prefix = fields.precisionKind === "gamma" ? "precisionGamma" : "precisionMixture";
  return (
    <>
      <DraftSegments field="precisionKind" label="Kind of precision" hideLabel options={KINDS} />
      {fields.precisionKind === "fixed" ? (
        <FixedPrecision />
      ) : (
        <DistributionForm
          legend="Prior for the precision"
          prefix={prefix}
          family="gamma"
          unit={`in ${precisionUnit(context.measure)}`}
        />
      )}
      <DraftInput
        field="tolerances"
        kind="line"
        label="Differences that would matter"
        unit={distanceScale(context.measure).unit}
      />
    </>
  );
}
