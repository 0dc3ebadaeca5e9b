"use client";

import { isTRPCClientError } from "@trpc/client";
import { useEffect, useState } from "react";
import type { AppRouter } from "@/server/router";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Row } from "@/ui/layout";
import { AccessEnded } from "../live/interruptions";

const WARNING_MS = 120_000;
const REPORT_MS = 60_000;
/** Another tab can extend the session, or sign in again, at any time. */
const RECHECK_MS = 5000;
const ACTIVITY = ["pointerdown", "pointermove", "keydown", "wheel"];

type Standing = "active" | "idle" | "expiring" | "ended";
type Watch = { standing: Standing; stay?: () => void };

/** Tells the server of the reader's activity, and follows how long their session has left. */
function watchSession(accountId: string, show: (watch: Watch) => void, signal: AbortSignal): void {
  let standing: Standing = "active";
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** By this browser's clock. Activity before it needs no report. */
  let reportFrom = Infinity;
  let hasUnreported = false;

  async function check(isActive: boolean) {
    clearTimeout(timer);
    reportFrom = Infinity;
    hasUnreported = false;
    let wait = RECHECK_MS;
    try {
      const { userId, idleFor, endsIn, canBeExtended } = await (isActive
        ? api.account.stay.mutate()
        : api.account.times.query());
      const allowed = idleFor + endsIn;
      const untilWarning = endsIn - (canBeExtended ? Math.min(WARNING_MS, allowed / 2) : WARNING_MS);
      if (userId !== accountId) standing = "ended";
      else if (untilWarning > 0) [standing, wait] = ["active", untilWarning];
      else standing = canBeExtended ? "idle" : "expiring";
      reportFrom = Date.now() - idleFor + (canBeExtended ? Math.min(REPORT_MS, allowed / 4) : REPORT_MS);
    } catch (error) {
      if (isTRPCClientError<AppRouter>(error) && error.data?.code === "UNAUTHORIZED") standing = "ended";
      else hasUnreported = isActive;
    }
    if (signal.aborted) return;
    show({ standing, stay: () => void check(true) });
    clearTimeout(timer);
    timer = setTimeout(() => void check(hasUnreported), wait);
  }

  // Once the warning shows, only its button counts: it must not vanish from under a pointer on its way there.
  function onActivity() {
    if (standing === "active" && Date.now() >= reportFrom) void check(true);
  }
  for (const type of ACTIVITY) addEventListener(type, onActivity, { signal, capture: true, passive: true });
  // Timers stand still while a computer sleeps.
  document.addEventListener("visibilitychange", () => void (document.hidden || check(false)), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  void check(false);
}

/** Warns before a session ends, then covers the page, which keeps what was typed until its owner signs in again. */
export function IdleWatch({ accountId }: { accountId: string }) {
  const [{ standing, stay }, show] = useState<Watch>({ standing: "active" });
  const [isNoted, setNoted] = useState(false);
  useEffect(() => {
    const watching = new AbortController();
    watchSession(accountId, show, watching.signal);
    return () => watching.abort();
  }, [accountId]);

  if (standing === "ended") return <AccessEnded cause="signedOut" />;
  const isIdle = standing === "idle";
  const answer = () => (isIdle ? stay?.() : setNoted(true));
  return (
    <Dialog
      open={isIdle || (standing === "expiring" && !isNoted)}
      onOpenChange={answer}
      title={isIdle ? "Are you still there?" : "Your session is about to end"}
      description={`${
        isIdle ? "You will soon be signed out for being idle." : "A session lasts seven days at most."
      } This page keeps what you have typed until you sign in again.`}
    >
      <Row>
        <Button variant="primary" onClick={answer}>
          {isIdle ? "Stay signed in" : "Continue"}
        </Button>
      </Row>
    </Dialog>
  );
}
