"use client";

import { POCOCK_ANSWER_LABELS, POCOCK_CRITERIA, POCOCK_LABELS } from "@priorwork/domain/records";
import { Button } from "@/ui/button";
import { useFormState } from "@/ui/form";
import { SegmentedField, TextareaField } from "@/ui/form-fields";
import { Muted, Row, Stack } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import styles from "./evidence.module.css";
import { OptionalPanel } from "./optional-panel";
import { pocockField } from "./source-entry";

export function PocockPanel() {
  const form = useFormState();
  const answered = POCOCK_CRITERIA.filter((criterion) => form.values[pocockField(criterion, "answer")]);
  return (
    <OptionalPanel
      title="Pocock's criteria"
      gist={answered.length > 0 ? `${answered.length} of ${POCOCK_CRITERIA.length} answered` : undefined}
    >
      <Muted className={styles.preamble}>
        Six conditions for acceptable historical controls (Pocock, 1976). No answer stops borrowing.
      </Muted>
      {POCOCK_CRITERIA.map((criterion) => {
        const { label, question } = POCOCK_LABELS[criterion];
        const [answer, isAnswered] = [pocockField(criterion, "answer"), answered.includes(criterion)];
        return (
          <div key={criterion} className={styles.check}>
            <div>
              <h3>{label}</h3>
              <p>{question}</p>
            </div>
            <Stack gap={2}>
              <Row>
                <SegmentedField
                  name={answer}
                  label={label}
                  hideLabel
                  options={optionsOf(POCOCK_ANSWER_LABELS)}
                />
                {isAnswered && (
                  <Button
                    size="sm"
                    variant="ghost"
                    aria-label={`Clear ${label}`}
                    onClick={() => form.set(answer, "")}
                  >
                    Clear
                  </Button>
                )}
              </Row>
              {isAnswered && (
                <TextareaField
                  name={pocockField(criterion, "note")}
                  label={`Note on ${label}`}
                  hideLabel
                  rows={1}
                  placeholder="Note (optional)"
                />
              )}
            </Stack>
          </div>
        );
      })}
    </OptionalPanel>
  );
}
