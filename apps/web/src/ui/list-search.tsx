import Form from "next/form";
import { Button } from "./button";
import { TextInput } from "./inputs";
import styles from "./pager.module.css";

/** Narrows a paged list by `find` in the page's address. */
export function ListSearch({ label, find }: { label: string; find: string }) {
  return (
    <search>
      <Form action="" scroll={false} className={styles.search}>
        <TextInput
          key={find}
          type="search"
          name="find"
          aria-label={label}
          placeholder={label}
          defaultValue={find}
          maxLength={200}
        />
        <Button type="submit">Find</Button>
      </Form>
    </search>
  );
}
