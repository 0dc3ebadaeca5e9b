import { parseNumber, WEAK_PRIOR_LABELS } from "@priorwork/domain/plan";
import { borrowedScale, linkUnit, meanPriorInWords, scaleWithMedian } from "@priorwork/domain/wording";
import { use } from "react";
import { PreviewContext, useDraft } from "../../editor-context";
import { decadesAround, DraftSegments, DraftSlider } from "../controls";
import { ElicitedDeclaration } from "../distribution-form";
import { NumberRows } from "../number-rows";
import { Aside, Group } from "../section";
import { FromStatement } from "./from-statement";

const SCALE = "heterogeneityPrior.scale";

const FAMILIES = [
  { value: "halfNormal", label: "Half-normal" },
  { value: "halfCauchy", label: "Half-Cauchy" },
];

function ScaleFromStatement() {
  const { fields, context } = useDraft();
  const family = fields["heterogeneityPrior.family"] === "halfCauchy" ? "halfCauchy" : "halfNormal";
  return (
    <FromStatement
      field={SCALE}
      valueFor={(precision) => scaleWithMedian(family, precision ** -0.5)}
      centre={use(PreviewContext)?.result.borrowing.populationMean?.median}
      words={{
        claim: `As a best guess, a trial's true ${borrowedScale(context.measure).name} is near the population mean`,
        probability: "Share of trials",
        action: "Set the scale",
      }}
    />
  );
}

export function MapForm() {
  const { defaults, context } = useDraft();
  return (
    <>
      <DraftSegments
        field="heterogeneityPrior.family"
        label="Prior for the heterogeneity"
        options={FAMILIES}
      />
      <DraftSlider
        field={SCALE}
        topic="heterogeneity"
        label={`Heterogeneity scale, in ${linkUnit(context.measure)}`}
        scale={decadesAround(Number(defaults[SCALE]) || 1, 1.5)}
        hint="Of the prior for the standard deviation between studies. A larger one borrows less."
      />
      <ScaleFromStatement />
    </>
  );
}

export function MeanPriorForm() {
  const { fields, context } = useDraft();
  const unit = linkUnit(context.measure);
  const [mean, sd] = ["mean", "sd"].map((name) => parseNumber(fields[`meanPrior.${name}`] ?? "").value);
  return (
    <Group legend={WEAK_PRIOR_LABELS.meanPrior}>
      <NumberRows
        hideNames
        columns={[
          { name: "mean", label: "Normal mean", unit },
          { name: "sd", label: "Normal SD", unit },
        ]}
        rows={[{ prefix: "meanPrior", name: "Population mean" }]}
      />
      {mean !== undefined && sd !== undefined && sd > 0 && (
        <Aside>{meanPriorInWords({ mean, sd }, context.measure)}</Aside>
      )}
      <ElicitedDeclaration prefix="meanPrior" />
    </Group>
  );
}
