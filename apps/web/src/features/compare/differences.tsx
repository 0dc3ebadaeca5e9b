import type { ReactNode } from "react";
import { Disclosure } from "@/ui/disclosure";
import { Facts } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { formatDay } from "@/ui/time";
import { changesInWords } from "../evidence/revision-changes";
import styles from "./compare.module.css";
import { Sentences } from "./sentences";
import type { Explanation } from "./types";

export function Differences({ explanation }: { explanation: Explanation }) {
  const { differences, record, revisedSources, saved, to } = explanation;
  const inputs = differences.map(({ label, changed }): [string, ReactNode] => [
    label,
    changed.length > 0 ? <Sentences of={changed} /> : <span className={styles.faint}>Unchanged</span>,
  ]);
  return (
    <Panel aria-label="What changed" title="What changed">
      <Facts
        rows={[
          ...inputs,
          [`Version ${to.version} saved by`, saved && `${saved.by}, ${formatDay(saved.at)}`],
          ["Their note", saved?.note],
        ]}
      />
      {record.length > 0 && (
        <Disclosure summary={`Other changes to the plan (${record.length})`}>
          <Sentences of={record} />
        </Disclosure>
      )}
      {revisedSources.map(({ id, name, was, now }) => (
        <Disclosure key={id} summary={`The harmonization of “${name}” was revised`}>
          <Sentences of={changesInWords(was, now)} />
        </Disclosure>
      ))}
    </Panel>
  );
}
