import { useFormState } from "@/ui/form";
import { Checkbox } from "@/ui/inputs";
import { Stack } from "@/ui/layout";
import type { FormValues } from "@/ui/use-form";
import styles from "./review.module.css";

const PREFIX = "person.";

export const withPeople = (userIds: string[]): FormValues =>
  Object.fromEntries(userIds.map((userId) => [PREFIX + userId, "on"]));

export const peopleIn = (values: FormValues): string[] =>
  Object.keys(values).flatMap((name) =>
    name.startsWith(PREFIX) && values[name] ? name.slice(PREFIX.length) : [],
  );

type Person = { userId: string; name: string; hint: string; disabled?: boolean };

export function PeopleField({ legend, people }: { legend: string; people: Person[] }) {
  const form = useFormState();
  return (
    <fieldset>
      <legend className={styles.legend}>{legend}</legend>
      <Stack gap={2}>
        {people.map(({ userId, name, ...state }) => (
          <Checkbox
            key={userId}
            label={name}
            checked={Boolean(form.values[PREFIX + userId])}
            onChange={({ target }) => form.set(PREFIX + userId, target.checked ? "on" : "")}
            {...state}
          />
        ))}
      </Stack>
    </fieldset>
  );
}
