"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, useEffect, useEffectEvent, useState, useTransition } from "react";
import { whenPageIsFree } from "@/ui/hold-page";
import { AccessEnded, Offline } from "./interruptions";
import { openStream, type StreamState } from "./open-stream";
import { spread } from "./use-live";

/** The id of the account that the page was made for. */
export const PageAccount = createContext<string | undefined>(undefined);

/** One refresh at a time, however fast changes come, and none while the page is held. */
function useRefresh(): () => void {
  const router = useRouter();
  const [isBehind, setBehind] = useState(false);
  const [isRefreshing, startTransition] = useTransition();
  const [fallBehind] = useState(() => () => setBehind(true));
  useEffect(() => {
    if (!isBehind || isRefreshing) return undefined;
    let isWanted = true;
    whenPageIsFree(() => {
      if (!isWanted) return;
      setBehind(false);
      startTransition(() => router.refresh());
    });
    return () => void (isWanted = false);
  }, [isBehind, isRefreshing, router]);
  return fallBehind;
}

type LiveUpdatesProps = {
  accountId: string;
  /** Without one, the page follows all of the reader's projects. */
  project?: { id: string; after: number };
  /** Hidden when the reader loses access. */
  children?: ReactNode;
};

/** Keeps a page up to date with what colleagues do. A page has one. */
export function LiveUpdates({ accountId, project, children }: LiveUpdatesProps) {
  const [state, setState] = useState<StreamState>("live");
  const refresh = useRefresh();
  const projectId = project?.id;
  const start = useEffectEvent(() => project?.after);

  useEffect(() => {
    const following = new AbortController();
    openStream(
      { account: accountId, projectId },
      start(),
      {
        onNews(news) {
          if (spread(news).length > 0 || !projectId) refresh();
        },
        // Only an open stream shows that access is back.
        onState: (next) => setState((last) => (next === "offline" && last !== "live" ? last : next)),
      },
      following.signal,
    );
    return () => following.abort();
  }, [accountId, projectId, refresh]);

  const hasEnded = state === "signedOut" || state === "removed";
  return (
    <PageAccount value={accountId}>
      {/* It stays mounted, so that what was typed is still there after signing in again. */}
      <div style={{ display: hasEnded ? "none" : "contents" }}>{children}</div>
      {hasEnded && <AccessEnded cause={state} />}
      {state === "offline" && <Offline />}
    </PageAccount>
  );
}
