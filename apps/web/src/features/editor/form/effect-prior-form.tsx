import { parseNumber } from "@priorwork/domain/plan";
import { effectPriorInWords } from "@priorwork/domain/wording";
import { useDraft } from "../editor-context";
import { ElicitedDeclaration } from "./distribution-form";
import { NumberRows } from "./number-rows";
import { Aside, Group } from "./section";

const COLUMNS = [
  { name: "mean", label: "Normal mean" },
  { name: "sd", label: "Normal SD" },
];

export function EffectPriorForm() {
  const { fields, problems } = useDraft();
  const [mean, sd] = COLUMNS.map(({ name }) => parseNumber(fields[`effectPrior.${name}`] ?? "").value);
  const isRefused = problems.some(({ field }) => /^effectPrior\.(mean|sd)/.test(field));
  return (
    <Group legend="Prior for the log hazard ratio">
      <NumberRows hideNames columns={COLUMNS} rows={[{ prefix: "effectPrior", name: "Log hazard ratio" }]} />
      {mean !== undefined && sd !== undefined && !isRefused && (
        <Aside>{effectPriorInWords({ mean, sd })}</Aside>
      )}
      <ElicitedDeclaration prefix="effectPrior" />
    </Group>
  );
}
