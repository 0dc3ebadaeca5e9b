import { TextareaField, TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";

/** What identifies a study, whichever target it is considered for. */
export function StudyFields() {
  return (
    <>
      <Columns min="wide">
        <TextField
          name="name"
          label="Study name"
          hint="Short enough for a plot, such as its acronym and year."
        />
        <TextField
          name="registryNumber"
          label="Registry number"
          optional
          hint="Keeps one study from counting twice."
        />
      </Columns>
      <TextareaField name="citation" label="Citation" optional rows={1} />
    </>
  );
}
