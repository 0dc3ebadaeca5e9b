"use client";

import type { MixedArms as Arms } from "@priorwork/data/steps";
import { armsInWords } from "@priorwork/domain/harmonization";
import { inList } from "@priorwork/domain/wording";
import { Checkbox } from "@/ui/inputs";
import { useFormState } from "@/ui/form";
import { Notice } from "@/ui/status";
import { field } from "../evidence/source-entry";

export const ALL_CONTROLS = field("allControls");

export function MixedArms({ arms }: { arms: Arms }) {
  const form = useFormState();
  const words = armsInWords(arms);
  return (
    <>
      <Notice tone="warning" title="No step keeps one arm" action={<a href="#steps">Go to the steps</a>}>
        The column {arms.column} has more than one code, and every row that is left would be borrowed as a
        control.
      </Notice>
      <Checkbox
        name={ALL_CONTROLS}
        label={`The codes ${inList(arms.codes.map((code) => `“${code}”`))} of ${arms.column} are all control arms`}
        checked={form.values[ALL_CONTROLS] === words}
        onChange={({ target }) => form.set(ALL_CONTROLS, target.checked ? words : "")}
        error={form.error(ALL_CONTROLS)}
      />
    </>
  );
}
