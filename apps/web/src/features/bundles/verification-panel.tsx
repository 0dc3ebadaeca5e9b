import { UNPROVABLE, verifiedInWords } from "@priorwork/domain/bundles";
import { Check, TriangleAlert } from "lucide-react";
import { Disclosure } from "@/ui/disclosure";
import { Facts, Muted, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import styles from "./bundles.module.css";
import type { Imported } from "./types";

function Differences({ name, found }: { name: string; found: Imported["checks"][number]["unreproduced"] }) {
  return (
    <div>
      <strong>{name}:</strong> not reproduced
      <Disclosure summary="What differs">
        <ul className={styles.list}>
          {found.map(({ member, engine, message }, index) => (
            <li key={index}>
              <code>{member}</code>, by engine {engine}. {message}
            </li>
          ))}
        </ul>
      </Disclosure>
    </div>
  );
}

export function VerificationPanel({
  imported: { checks, notes, createdAt, hash, origin },
}: {
  imported: Imported;
}) {
  return (
    <Panel
      title={origin.isReproduced ? verifiedInWords(checks) : "Intact, but not reproduced"}
      description={
        <>
          By this server, <Time at={createdAt} />
        </>
      }
    >
      <Stack gap={3}>
        <ul className={styles.checks}>
          {checks.map(({ name, summary, unreproduced }) => (
            <li key={name} data-differs={unreproduced.length > 0}>
              {unreproduced.length > 0 ? <TriangleAlert aria-hidden /> : <Check aria-hidden />}
              {unreproduced.length > 0 ? (
                <Differences name={name} found={unreproduced} />
              ) : (
                <span>
                  <strong>{name}:</strong> {summary}
                </span>
              )}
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
