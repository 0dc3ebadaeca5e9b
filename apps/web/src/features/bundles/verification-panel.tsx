import { UNPROVABLE } from "@priorwork/domain/bundles";
import { Check } from "lucide-react";
import { Disclosure } from "@/ui/disclosure";
import { Facts, Muted, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import styles from "./bundles.module.css";
import type { Imported } from "./types";

export function VerificationPanel({ imported: { checks, notes, createdAt, hash } }: { imported: Imported }) {
  return (
    <Panel
      title="Verified"
      description={
        <>
          By this server, <Time at={createdAt} />
        </>
      }
    >
      <Stack gap={3}>
        <ul className={styles.checks}>
          {checks.map(({ name, summary }) => (
            <li key={name}>
              <Check aria-hidden />
              <span>
                <strong>{name}:</strong> {summary}
              </span>
            </li>
          ))}
        </ul>
        {notes.map((note) => (
          <Muted key={note}>{note}</Muted>
        ))}
        <Facts rows={[["SHA-256", <code key="hash">{hash}</code>]]} />
        <Disclosure summary="What this cannot prove">
          <ul className={styles.list}>
            {UNPROVABLE.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Disclosure>
      </Stack>
    </Panel>
  );
}
