import { parameterScale } from "@priorwork/domain/wording";
import { useDraft } from "../../editor-context";
import { DraftSelect } from "../controls";
import { DistributionForm } from "../distribution-form";

const ORIGINS = [
  { value: "sources", label: "Derived from the ticked sources" },
  { value: "elicited", label: "Elicited from experts" },
];

export function GivenForm() {
  const { context, recorded } = useDraft();
  return (
    <>
      <DistributionForm legend="Prior" prefix="prior" unit={parameterScale(context.measure).unit} />
      {recorded && <DraftSelect field="priorOrigin" label="Where it comes from" options={ORIGINS} />}
    </>
  );
}
