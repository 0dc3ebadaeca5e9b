import { PROBLEM_WORDING } from "@priorwork/data/steps";
import { usedSources } from "@priorwork/domain/plan";
import { choiceField, choiceInWords } from "@priorwork/domain/scenarios";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Select } from "@/ui/inputs";
import { Notice } from "@/ui/status";
import { useDraft } from "../editor/editor-context";
import { Group, Section } from "../editor/form/section";

const CHOICE = /^choice\./;

/** The other ways to settle a problem in the files of a scenario's sources. */
export function HarmonizationSection() {
  const { fields, context, problems, onChange, readOnly } = useDraft();
  const sources = usedSources(fields, context).filter(({ records }) => records?.choices.length);
  const refused = problems.filter(({ field }) => CHOICE.test(field));
  if (sources.length + refused.length === 0) return null;
  return (
    <Section title="Harmonization" gist="Choices in the sources’ steps" owns={CHOICE} startsOpen>
      {refused.map(({ field, message }) => (
        <Notice
          key={field}
          tone="danger"
          action={
            !readOnly && (
              <Button size="sm" onClick={() => onChange({ [field]: null })}>
                Clear
              </Button>
            )
          }
        >
          {message}
        </Notice>
      ))}
      {sources.map(({ id, name, records }) => (
        <Group key={id} legend={name}>
          {records?.choices.map(({ code, chosen, options, rows }) => {
            const field = choiceField(id, code);
            return (
              <Field
                key={code}
                label={PROBLEM_WORDING[code].title}
                hint={`Affects ${rows} ${rows === 1 ? "row" : "rows"}.`}
              >
                <Select
                  value={fields[field] ?? chosen}
                  disabled={readOnly}
                  onChange={({ target }) =>
                    onChange({ [field]: target.value === chosen ? null : target.value })
                  }
                >
                  {options.map((option) => (
                    <option key={option} value={option}>
                      {choiceInWords(code, option)}
                      {option === chosen && " (as harmonized)"}
                    </option>
                  ))}
                </Select>
              </Field>
            );
          })}
        </Group>
      ))}
    </Section>
  );
}
