import type { Details } from "@priorwork/domain/audit";
import styles from "./audit.module.css";

/** From what to what. A value that is given for the first time stands alone. */
export function Changes({ changes }: Pick<Details, "changes">) {
  if (changes.length === 0) return null;
  return (
    <ul className={styles.changes}>
      {changes.map(({ name, from, to }, index) => (
        <li key={index}>
          {name}:{" "}
          {from ? (
            <>
              <del>{from}</del> <ins data-unset={!to}>{to || "not set"}</ins>
            </>
          ) : (
            to
          )}
        </li>
      ))}
    </ul>
  );
}
