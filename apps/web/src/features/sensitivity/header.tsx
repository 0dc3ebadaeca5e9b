import { versionsUpTo } from "@priorwork/domain/records";
import { useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useTransition } from "react";
import { Field } from "@/ui/field";
import { Select } from "@/ui/inputs";
import { PageHeader } from "@/ui/layout";
import { NO_CUT } from "../analysis/cut-section";
import type { EditorData } from "../analysis/use-saved-draft";
import { addressWith, DRAFT } from "./address";
import styles from "./sensitivity.module.css";

/** Data to show a plan on. A run is named only where a cut has several, because it was corrected. */
export type DataChoice = { cut: string; run?: string; label: string };

export const HYPOTHETICAL: DataChoice = { cut: NO_CUT, label: "Hypothetical outcomes" };

export const choiceOf = ({
  id,
  name,
  sealed,
}: {
  id: string;
  name: string;
  sealed: boolean;
}): DataChoice => ({
  cut: id,
  label: sealed ? `${name} (sealed)` : name,
});

type PickerProps = {
  label: string;
  value: string;
  options: [value: string, label: string][];
  changesFor: (value: string) => Record<string, string | null>;
};

export function Picker({ label, value, options, changesFor }: PickerProps) {
  const router = useRouter();
  const [shown, show] = useOptimistic(value);
  const [, startTransition] = useTransition();
  const choose = (next: string) =>
    startTransition(() => {
      show(next);
      router.push(addressWith(changesFor(next)), { scroll: false });
    });
  return (
    <Field label={label} className={styles.picker}>
      <Select value={shown} onChange={({ target }) => choose(target.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}

type HeaderProps = {
  data: EditorData;
  version: number | typeof DRAFT;
  choices: DataChoice[];
  chosen: DataChoice;
  children?: ReactNode;
};

const keyOf = ({ cut, run }: DataChoice) => run ?? cut;

export function SensitivityHeader({ data, version, choices, chosen, children }: HeaderProps) {
  function dataChanges(key: string) {
    const { cut, run = null } = choices.find((choice) => keyOf(choice) === key) ?? chosen;
    return { version: String(version), cut, run };
  }
  const pickers = (
    <>
      <Picker
        label="Plan"
        value={String(version)}
        options={[
          [DRAFT, "Draft"],
          ...versionsUpTo(data.versions[0]?.number).map((number): [string, string] => [
            String(number),
            `Version ${number}`,
          ]),
        ]}
        changesFor={(next) => ({ version: next, cut: chosen.cut, run: null })}
      />
      <Picker
        label="Data"
        value={keyOf(chosen)}
        options={choices.map((choice) => [keyOf(choice), choice.label])}
        changesFor={dataChanges}
      />
      {children}
    </>
  );
  return <PageHeader eyebrow={data.target.definition.name} title="Sensitivity" actions={pickers} />;
}
