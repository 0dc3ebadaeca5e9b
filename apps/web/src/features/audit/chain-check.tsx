"use client";

import { type ChangeEvent, use, useEffect, useMemo, useRef, useState } from "react";
import { problemsOf } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { download } from "@/ui/charts/download";
import { DownloadRecorder } from "@/ui/charts/download-menu";
import { Disclosure } from "@/ui/disclosure";
import { Facts, Muted, Row, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { Time } from "@/ui/time";
import styles from "./audit.module.css";
import { trailApi, type Verification } from "./trail-api";
import { jsonFile } from "./trail-files";

type Intact = Extract<Verification, { intact: true }>;

const count = (number: number) => number.toLocaleString("en");
const isForeign = ({ knownKeys }: Intact, fingerprint: string) => !knownKeys.includes(fingerprint);

function keyName(state: Intact, fingerprint: string): string {
  if (fingerprint === state.serverKey) return "This server's key";
  return isForeign(state, fingerprint) ? "A key that this server does not know" : "An earlier or listed key";
}

function Keys({ state }: { state: Intact }) {
  const { serverKey, signed } = state;
  const fingerprints = new Set([...(serverKey ? [serverKey] : []), ...signed.map((key) => key.fingerprint)]);
  return (
    <ul className={styles.keys}>
      {[...fingerprints].map((fingerprint) => {
        const last = signed.find((key) => key.fingerprint === fingerprint);
        return (
          <li key={fingerprint}>
            <strong>{keyName(state, fingerprint)}</strong>{" "}
            {last ? (
              <>
                signed up to event {count(last.sequence)} on <Time at={new Date(last.signedAt)} seconds />.
              </>
            ) : (
              "has signed nothing here yet."
            )}
            <Facts rows={[["Fingerprint", <code key="">{fingerprint}</code>]]} />
          </li>
        );
      })}
    </ul>
  );
}

function Finding({ state }: { state: Intact }) {
  const { from, events, signed, kept } = state;
  const known = signed.filter(({ fingerprint }) => !isForeign(state, fingerprint));
  const covered = Math.max(0, ...known.map(({ sequence }) => sequence));
  return (
    <>
      <p>
        Events {count(from)} to {count(events)} match their hashes.{" "}
        {covered === 0
          ? "This server has not signed them yet."
          : `Signed checkpoints cover ${covered === events ? "all of them" : `events ${count(from)} to ${count(covered)}`}.`}{" "}
        {from > 1 && "Earlier events have not been checked: that takes about a second for every 10,000. "}
        {known.length < signed.length &&
          "Some checkpoints are by a key that this server does not know: ask whoever runs it whose that is."}
      </p>
      {kept && (
        <p>
          <strong>
            It matches your checkpoint of <Time at={new Date(kept.signedAt)} seconds />
          </strong>
          : nothing up to event {count(kept.sequence)} has changed since.
        </p>
      )}
    </>
  );
}

/** Checks the latest events when the page opens, and the whole chain on request, since a long one takes seconds. */
export function ChainCheck({ projectId }: { projectId?: string }) {
  const trail = useMemo(() => trailApi(projectId), [projectId]);
  const record = use(DownloadRecorder);
  const picker = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<Verification>();
  const [problem, setProblem] = useState<string>();
  const [pending, setPending] = useState(true);

  const isPartial = state?.intact && state.from > 1;

  function show(work: Promise<Verification>) {
    work
      .then(setState, (error: unknown) => setProblem(problemsOf(error)[0]?.message))
      .finally(() => setPending(false));
  }
  useEffect(() => show(trail.verify({ latest: true })), [trail]);

  function attempt(work: Promise<Verification>) {
    setProblem(undefined);
    setPending(true);
    show(work);
  }

  async function saveCheckpoint() {
    await record("Checkpoint of the audit trail", "json");
    const checkpoint = await trail.sign();
    download(`checkpoint-${checkpoint.chain.slice(0, 8)}-${checkpoint.sequence}.json`, jsonFile(checkpoint));
    return trail.verify({ latest: isPartial });
  }

  function compare({ target }: ChangeEvent<HTMLInputElement>) {
    const text = target.files?.[0]?.slice(0, 1000).text();
    if (text) attempt(text.then((kept) => trail.verify({ kept })));
    target.value = "";
  }

  const isDoubtful = state?.intact && state.signed.some(({ fingerprint }) => isForeign(state, fingerprint));
  return (
    <Stack gap={2} className={styles.check}>
      <Notice
        role="status"
        tone={
          !state
            ? "neutral"
            : !state.intact
              ? "danger"
              : isDoubtful
                ? "warning"
                : isPartial
                  ? "neutral"
                  : "success"
        }
        title={
          !state
            ? pending
              ? "Checking the chain"
              : "The chain has not been checked"
            : isPartial
              ? "The latest events are intact"
              : state.intact
                ? "The chain is intact"
                : "The chain is broken"
        }
      >
        {!state && pending && (
          <p>Events are being compared with their hashes, and with the signed checkpoints.</p>
        )}
        {state?.intact && <Finding state={state} />}
        {state?.intact === false && (
          <p>
            {state.reason} The database was changed outside Priorwork, or restored from an older backup. The
            trail cannot be trusted from event {count(state.sequence)} on.
          </p>
        )}
        <Disclosure summary="Keys, and what this proves">
          <Stack gap={2}>
            {state?.intact && <Keys state={state} />}
            <Muted>
              The server signs new events within seconds, and keeps its key and last checkpoint outside the
              database. Someone who controls both the server and the database could still rewrite the trail
              and sign it again. Only a checkpoint that you downloaded earlier, and kept elsewhere, shows
              that. No check shows that an event was true when it was recorded.
            </Muted>
          </Stack>
        </Disclosure>
        <Row className={styles.checkActions}>
          <Button size="sm" pending={pending} onClick={() => attempt(saveCheckpoint())}>
            Download a checkpoint
          </Button>
          <Button size="sm" pending={pending} onClick={() => picker.current?.click()}>
            Check against a saved one
          </Button>
          <Button size="sm" pending={pending} onClick={() => attempt(trail.verify({}))}>
            {isPartial ? `Check all ${count(state.events)} events` : "Check again"}
          </Button>
          <input ref={picker} type="file" accept=".json" hidden onChange={compare} />
        </Row>
      </Notice>
      {problem && (
        <Notice tone="danger" role="alert">
          {problem}
        </Notice>
      )}
    </Stack>
  );
}
