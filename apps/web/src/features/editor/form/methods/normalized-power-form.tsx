import { typedDiscountPrior } from "@priorwork/domain/plan";
import { quantilesInWords } from "@priorwork/domain/wording";
import { useDraft } from "../../editor-context";
import { NumberRows } from "../number-rows";
import { Aside, Group } from "../section";

const COLUMNS = [
  { name: "a", label: "Beta a" },
  { name: "b", label: "Beta b" },
];

export function NormalizedPowerForm() {
  const prior = typedDiscountPrior(useDraft().fields);
  return (
    <Group legend="Prior for the discount" topic="discountPrior">
      <Aside>0 ignores the history; 1 counts it in full. The prior's mean is a / (a + b).</Aside>
      <NumberRows hideNames columns={COLUMNS} rows={[{ prefix: "discountPrior", name: "Discount" }]} />
      {prior && <Aside>{quantilesInWords(prior, "")}</Aside>}
    </Group>
  );
}
