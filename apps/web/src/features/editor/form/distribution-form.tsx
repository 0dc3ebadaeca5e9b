import {
  type Family,
  parameterNames,
  partCount,
  removeRow,
  rowIndexes,
  switchConvention,
  typedDistribution,
} from "@priorwork/domain/plan";
import { eventsWorthInWords, quantilesInWords } from "@priorwork/domain/wording";
import { ENDPOINT_OPTIONS, LIMITS } from "@priorwork/stats/schema";
import { Row } from "@/ui/layout";
import { useDraft, useDraftField } from "../editor-context";
import { AddButton, DraftCheckbox, DraftSegments, GroupError } from "./controls";
import { NumberRows } from "./number-rows";
import { Aside, Group } from "./section";

const LABELS: Record<string, string> = {
  weight: "Weight",
  a: "Beta a",
  b: "Beta b",
  mean: "Normal mean",
  sd: "Normal SD",
  shape: "Gamma shape",
  rate: "Gamma rate",
  scale: "Gamma scale",
};

const CONVENTIONS = [
  { value: "rate", label: "By rate" },
  { value: "scale", label: "By scale" },
] as const;

type DistributionProps = { prefix: string; family: Family; unit: string };

function Components({ prefix, family, unit }: DistributionProps) {
  const { fields, typed, context, onChange } = useDraft();
  const count = partCount(fields, prefix);
  const names = [...(count > 1 ? ["weight"] : []), ...parameterNames(fields, prefix, family)];
  const remove = (index: number) =>
    onChange({ ...removeRow(fields, prefix, index), [`${prefix}.parts`]: String(count - 1) });
  const distribution = typedDistribution(fields, prefix, family);
  return (
    <>
      <NumberRows
        hideNames
        columns={names.map((name) => ({ name, label: LABELS[name] ?? name }))}
        rows={rowIndexes(count).map((index) => ({
          prefix: `${prefix}.${index}`,
          name: `Component ${index + 1}`,
          onRemove: count > 1 ? () => remove(index) : undefined,
        }))}
      />
      <GroupError field={prefix} />
      {distribution && distribution.family !== "flat" && (
        <Aside>
          {!prefix.startsWith("precision") && eventsWorthInWords(distribution, context.measure)}{" "}
          {quantilesInWords(distribution, unit)}
        </Aside>
      )}
      <Row>
        {family === "gamma" && (
          <DraftSegments
            field={`${prefix}.convention`}
            label="Gamma convention"
            hideLabel
            options={CONVENTIONS}
            onChoose={(convention) => onChange(switchConvention(typed, prefix, convention))}
          />
        )}
        {count < LIMITS.components && (
          <AddButton onClick={() => onChange({ [`${prefix}.parts`]: String(count + 1) })}>
            Add a component
          </AddButton>
        )}
      </Row>
    </>
  );
}

/** Appears once a prior that should say little says more. */
export function ElicitedDeclaration({ prefix }: { prefix: string }) {
  const field = `${prefix}.elicited`;
  const { value, error } = useDraftField(field);
  if (!error && value !== "yes") return null;
  return <DraftCheckbox field={field} label="Elicited from experts, not taken from earlier studies" />;
}

type DistributionFormProps = Omit<DistributionProps, "family"> & {
  legend: string;
  hint?: string;
  /** What its threads attach to, if not its prefix. */
  topic?: string;
  /** The endpoint's own, unless given. */
  family?: Family;
  /** Whether a normal may be flat instead. */
  mayBeFlat?: boolean;
};

export function DistributionForm({ legend, hint, mayBeFlat, prefix, unit, ...props }: DistributionFormProps) {
  const { fields, context } = useDraft();
  const family = props.family ?? ENDPOINT_OPTIONS[context.measure.endpoint].family;
  const flatField = `${prefix}.flat`;
  const isFlat = family === "normal" && fields[flatField] !== "no";
  return (
    <Group legend={legend} topic={props.topic ?? prefix}>
      {hint && <Aside>{hint}</Aside>}
      {family === "normal" && (mayBeFlat || isFlat) && <DraftCheckbox field={flatField} label="Flat" />}
      {!isFlat && <Components {...{ prefix, family, unit }} />}
      <ElicitedDeclaration prefix={prefix} />
    </Group>
  );
}
