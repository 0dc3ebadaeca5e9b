import { currentArms } from "@priorwork/domain/plan";
import { capitalize, figureFields } from "@priorwork/domain/wording";
import { useDraft } from "../editor-context";
import { NumberRows } from "./number-rows";
import { Aside } from "./section";

export function CurrentRows() {
  const { measure } = useDraft().context;
  const arms = currentArms(measure.endpoint);
  return (
    <>
      <NumberRows
        columns={figureFields(measure)}
        rows={arms.map((arm) => ({ prefix: `current.${arm}`, name: capitalize(arm) }))}
      />
      <Aside>
        {arms.length > 1
          ? "Leave both blank for the prior alone, or the control for a single-arm trial."
          : "Leave blank for the prior alone."}
      </Aside>
    </>
  );
}
