"use client";

import { EVENT_KINDS, showsOnPages, kindInWords } from "@priorwork/domain/audit";
import { usePathname, useRouter } from "next/navigation";
import { type ChangeEvent, useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Select, TextInput } from "@/ui/inputs";
import { useLive } from "../live/use-live";
import { type Asked, askedIn, EVERYTHING, queryOf } from "./address";
import styles from "./audit.module.css";

export type Named = { id: string; name: string };
type TrailFiltersProps = { asked: Asked; errors: Partial<Asked>; people: Named[]; targets?: Named[] };

const KINDS = [
  { id: EVERYTHING, name: "Everything" },
  ...EVENT_KINDS.filter((kind) => kind !== "main").map((id) => ({ id, name: kindInWords(id) })),
];

export function TrailFilters({ asked, errors, people, targets }: TrailFiltersProps) {
  const router = useRouter();
  const path = usePathname();
  const [typed, setTyped] = useState(asked);
  const [shown, setShown] = useState(queryOf(asked));
  if (shown !== queryOf(asked)) {
    setShown(queryOf(asked));
    setTyped(asked);
  }
  // No other page refreshes for a view, a download or a draft edit.
  useLive((types) => !types.some(showsOnPages) && router.refresh(), { looks: true });

  function apply(next: Asked) {
    setTyped(next);
    router.push(path + queryOf(next), { scroll: false });
  }

  const input = (part: keyof Asked, change: (next: Asked) => void) => ({
    value: typed[part],
    onChange: ({ target }: ChangeEvent<{ value: string }>) => change({ ...typed, [part]: target.value }),
  });

  const choice = (part: keyof Asked, label: string, usual: string, options: Named[]) => (
    <Field label={label} error={errors[part]}>
      <Select {...input(part, apply)}>
        {[{ id: "", name: usual }, ...options].map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );

  const day = (part: "from" | "to", label: string) => (
    <Field label={label} error={errors[part]} className={styles.day}>
      <TextInput placeholder="YYYY-MM-DD" spellCheck={false} {...input(part, setTyped)} />
    </Field>
  );

  return (
    <search>
      <form
        className={styles.filters}
        onSubmit={(event) => {
          event.preventDefault();
          apply(typed);
        }}
      >
        <Field label="Containing" error={errors.text}>
          <TextInput type="search" {...input("text", setTyped)} />
        </Field>
        {choice("person", "Person", "Anyone", people)}
        {choice("kind", "Kind", kindInWords("main"), KINDS)}
        {targets && choice("target", "Target", "Any, or none", targets)}
        {day("from", "From")}
        {day("to", "To")}
        <div className={styles.filterActions}>
          <Button type="submit">Filter</Button>
          <Button variant="ghost" onClick={() => apply(askedIn({}))}>
            Clear
          </Button>
        </div>
      </form>
    </search>
  );
}
