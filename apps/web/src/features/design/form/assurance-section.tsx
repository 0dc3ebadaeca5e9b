import { controlFamily } from "@priorwork/domain/design";
import { contrastScale } from "@priorwork/domain/wording";
import { useDraft } from "../../editor/editor-context";
import { DraftInput, DraftSelect } from "../../editor/form/controls";
import { DistributionForm } from "../../editor/form/distribution-form";
import { Aside, Cells, Group, Section } from "../../editor/form/section";
import { useTypedControl } from "./use-typed-control";

export function AssuranceSection() {
  const { fields, context } = useDraft();
  const { measure } = context;
  const control = useTypedControl();
  const { name } = contrastScale(measure);
  const kinds = [
    { value: "no", label: "Not computed" },
    { value: "effect", label: "Uncertain effect" },
    ...(measure.endpoint === "effect" ? [] : [{ value: "both", label: "Uncertain effect and control" }]),
  ];
  const kind = fields["design.assurance"];
  const isRatio = measure.contrast !== "difference";
  return (
    <Section
      title="Assurance"
      gist={kinds.find(({ value }) => value === kind)?.label}
      owns={/^design\.(assurance|belief|controlBelief)/}
      restorable
    >
      <Aside>The probability of success, averaged over what the truth might be.</Aside>
      <DraftSelect field="design.assurance" label="Assurance" hideLabel options={kinds} />
      {kind !== "no" && (
        <Group legend={`Belief about the ${name}: ${isRatio ? "log-normal" : "normal"}`}>
          <Cells>
            <DraftInput field="design.belief.mean" label={isRatio ? "Median" : "Mean"} />
            <DraftInput field="design.belief.sd" label={isRatio ? "SD of its logarithm" : "SD"} />
          </Cells>
        </Group>
      )}
      {kind === "both" && (
        <DistributionForm
          legend={`Belief about the ${control.name}`}
          prefix="design.controlBelief"
          family={controlFamily(measure.endpoint)}
          unit={control.unit === "%" ? "proportion" : control.unit}
        />
      )}
    </Section>
  );
}
