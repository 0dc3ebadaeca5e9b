import { discountField, tickedSources } from "@priorwork/domain/plan";
import { useDraft } from "../../editor-context";
import { DraftCheckbox, DraftSlider } from "../controls";

export function PowerForm() {
  const { fields, context } = useDraft();
  const sources = tickedSources(fields, context);
  const perStudy = fields.discountPerStudy !== "no";
  return (
    <>
      {(sources.length > 1 || perStudy) && (
        <DraftCheckbox field="discountPerStudy" label="One discount for each study" />
      )}
      {perStudy ? (
        sources.map(({ id, name }) => (
          <DraftSlider key={id} field={discountField(id)} label={`Discount for ${name}`} />
        ))
      ) : (
        <DraftSlider field="discount" label="Discount" hint="0 ignores the history; 1 counts it in full." />
      )}
    </>
  );
}
