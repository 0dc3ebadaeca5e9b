import { basisOf, type DraftFields, type DraftPatch, type Measure, rebase } from "@priorwork/domain/plan";
import { Button } from "@/ui/button";
import { Row } from "@/ui/layout";
import { Notice } from "@/ui/status";

type BasisNoticeProps = {
  message: string;
  typed: DraftFields;
  measure: Measure;
  onChange?: (patch: DraftPatch) => void;
};

/** The ways on, once a changed target has left a draft's numbers in other units. */
export function BasisNotice({ message, typed, measure, onChange }: BasisNoticeProps) {
  const converted = rebase(typed, measure);
  const actions = onChange && (
    <Row>
      {converted && (
        <Button size="sm" variant="primary" onClick={() => onChange(converted)}>
          Convert them to {measure.unit}
        </Button>
      )}
      <Button size="sm" onClick={() => onChange({ basis: basisOf(measure) })}>
        I have checked them: keep the numbers
      </Button>
    </Row>
  );
  return (
    <Notice tone="warning" title={message} action={actions}>
      Priors, precisions and thresholds may now mean something else.
    </Notice>
  );
}
