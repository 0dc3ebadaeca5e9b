"use client";

import { placeInFlow } from "@priorwork/domain/harmonization";
import { checkFigures } from "@priorwork/domain/records";
import { armInWords, figureFields } from "@priorwork/domain/wording";
import { Field } from "@/ui/field";
import { NumberInput, Textarea } from "@/ui/inputs";
import { Muted, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { typedFiguresAt } from "../evidence/figure-fields";
import { OptionalPanel } from "../evidence/optional-panel";
import { field } from "../evidence/source-entry";
import styles from "./harmonize.module.css";
import { publishedMeasure } from "./statements";
import { useSheetForm, useWorkbench } from "./workbench-context";

/** Looks for a report's figures along the flow, which tests the reading and the coding together. */
export function Reconciliation() {
  const { at, target, evaluated, isCurrent, mayEdit } = useWorkbench();
  const { form, editForm } = useSheetForm();
  const definition = publishedMeasure(target.definition);
  const typed = typedFiguresAt(form, field("published"), definition);
  const { value: published, problems = [] } = checkFigures(
    "published",
    definition.endpoint,
    at.cutId ? "current" : "historical",
    typed,
  );
  const isFilled = Object.values(typed).every((text) => text.trim());
  const place = published && evaluated && placeInFlow(evaluated.evaluation, published);
  const input = (path: string) => ({
    name: field(path),
    value: form[field(path)] ?? "",
    readOnly: !mayEdit,
    onChange: (event: { target: { value: string } }) => editForm({ [field(path)]: event.target.value }),
  });
  const report = at.cutId ? "trial's report" : "publication";

  if (!mayEdit && !published) return null;
  return (
    <OptionalPanel
      title={`Against the ${report}`}
      gist={published ? armInWords(published, definition) : undefined}
    >
      <Stack gap={3} className={styles.inset}>
        <Muted>Enter figures that it gives for one arm. The flow should pass through them.</Muted>
        <div className={styles.published} role="group" aria-label="Published figures">
          {figureFields(definition).map(({ name, label }) => (
            <Field
              key={name}
              label={label}
              error={
                isFilled
                  ? problems.find((problem) => problem.field === `published.${name}`)?.message
                  : undefined
              }
            >
              <NumberInput {...input(`published.${name}`)} />
            </Field>
          ))}
        </div>
        {published && evaluated && (
          <Notice tone={!isCurrent ? "neutral" : place ? "success" : "warning"} role="status">
            {place
              ? `The file gives these figures ${place}.`
              : "The file gives these figures at no point of the flow. Check the coding and the restrictions."}
          </Notice>
        )}
        {published && (!place || form[field("discrepancy")]) && (
          <Field label="Why the file differs">
            <Textarea {...input("discrepancy")} />
          </Field>
        )}
      </Stack>
    </OptionalPanel>
  );
}
