import { type AuditEvent, fieldInWords } from "@priorwork/domain/audit";
import { capitalize } from "@priorwork/domain/wording";
import { type ReactNode, Suspense } from "react";
import type { RouterOutputs } from "@/server/router";
import { ButtonLink } from "@/ui/button";
import { Disclosure } from "@/ui/disclosure";
import { Facts, Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { Time } from "@/ui/time";
import styles from "./audit.module.css";
import { valueInWords } from "./value-in-words";

type Verification = Promise<RouterOutputs["audit"]["verify"]>;
type Listing = RouterOutputs["audit"]["list"];

export type AuditSearch = { searchParams: Promise<{ before?: string; drafts?: string }> };

export const cursorOf = (before: string | undefined) =>
  before && /^\d{1,9}$/.test(before) ? Number(before) : undefined;

async function ChainState({ verification }: { verification: Verification }) {
  const state = await verification;
  if (!state.intact) {
    return (
      <Notice tone="danger" title="The chain is broken">
        {state.reason} The record was changed outside Priorwork, and cannot be trusted from there on. Compare
        it with a backup.
      </Notice>
    );
  }
  return (
    <Notice tone="success" title="The chain is intact">
      <Disclosure
        summary={`Checked just now, from the first event to event ${state.events.toLocaleString("en")}`}
      >
        <p>
          Each event's hash covers the one before it. Keep the latest hash outside this server, and you can
          show later that nothing up to here was rewritten:{" "}
          <code className={styles.hash}>{state.lastHash}</code>
        </p>
      </Disclosure>
    </Notice>
  );
}

function Details({ event, hash }: { event: AuditEvent; hash: string }) {
  const changes = "changes" in event ? event.changes : [];
  return (
    <Facts
      rows={[
        ...changes.map(({ field, from, to }): [string, ReactNode] => [
          capitalize(fieldInWords(field)),
          <>
            {from && <del>{valueInWords(field, from)}</del>} {to ? valueInWords(field, to) : "(empty)"}
          </>,
        ]),
        ["Reason", event.type === "source.harmonized" && event.reason],
        ["Note", "note" in event && event.note],
        [
          "Hash",
          <code key="hash" className={styles.hash}>
            {hash}
          </code>,
        ],
      ]}
    />
  );
}

type AuditTrailProps = Listing & {
  verification: Verification;
  cursor?: number;
  pageAt: (before?: number) => string;
};

export function AuditTrail({ events, nextCursor, verification, cursor, pageAt }: AuditTrailProps) {
  return (
    <>
      <Suspense
        fallback={<Notice title="Checking the chain">Every event is being compared with its hash.</Notice>}
      >
        <ChainState verification={verification} />
      </Suspense>
      <Panel flush className={styles.trail}>
        {events.length === 0 ? (
          <EmptyState title="No earlier events">Go back to the newest ones.</EmptyState>
        ) : (
          <ListTable label="Events, newest first" columns={["No.", "Time", "Event"]}>
            {events.map(({ sequence, createdAt, sentence, event, hash }) => (
              <tr key={sequence}>
                <td data-numeric data-fit>
                  {sequence}
                </td>
                <td data-fit>
                  <Time at={createdAt} seconds />
                </td>
                <td>
                  <Disclosure summary={sentence}>
                    <Details event={event} hash={hash} />
                  </Disclosure>
                </td>
              </tr>
            ))}
          </ListTable>
        )}
      </Panel>
      <Row>
        {cursor !== undefined && <ButtonLink href={pageAt()}>Newest events</ButtonLink>}
        {nextCursor !== null && <ButtonLink href={pageAt(nextCursor)}>Older events</ButtonLink>}
      </Row>
    </>
  );
}
