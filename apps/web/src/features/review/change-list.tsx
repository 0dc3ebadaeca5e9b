import type { VersionChange } from "@priorwork/domain/compare";
import { Muted } from "@/ui/layout";
import { Sentences } from "../compare/sentences";
import styles from "./review.module.css";

export function ChangeList({ changes }: { changes: VersionChange[] }) {
  if (changes.length === 0) return <Muted>Nothing that the analysis rests on has changed.</Muted>;
  return (
    <dl className={styles.changes}>
      {changes.map(({ label, changed }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Sentences of={changed} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
