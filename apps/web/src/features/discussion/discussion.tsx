"use client";

import { useQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { useTRPC } from "@/trpc/provider";
import { useLive } from "../live/use-live";
import type { TargetPlace } from "../shell/paths";
import { ThreadDrawer } from "./thread-drawer";
import { MarkersContext } from "./threads";
import type { About } from "./types";

type DiscussionProps = TargetPlace & { mayComment: boolean; children: ReactNode };

/** Serves every marker on a target's pages with one query, and holds the drawer that they open. */
export function Discussion({ mayComment, children, ...place }: DiscussionProps) {
  const { data: counts, refetch } = useQuery(useTRPC().threads.counts.queryOptions(place));
  useLive((types) => types.some((type) => type.startsWith("thread.")) && void refetch(), {
    handles: ["comment.added", "comment.edited"],
  });

  const [opened, setOpened] = useState<{ about: About; marker: HTMLElement; pathname: string }>();
  const pathname = usePathname();
  if (opened && opened.pathname !== pathname) setOpened(undefined);
  const open = useCallback(
    (about: About, marker: HTMLElement) => setOpened({ about, marker, pathname }),
    [pathname],
  );
  const markers = useMemo(() => ({ counts: counts ?? [], mayComment, open }), [counts, mayComment, open]);

  return (
    <MarkersContext value={markers}>
      {children}
      {opened && (
        <ThreadDrawer
          key={`${opened.about.subject}/${opened.about.subjectKey}`}
          {...{ place, mayComment }}
          about={opened.about}
          recount={refetch}
          onClose={() => {
            setOpened(undefined);
            opened.marker.focus();
          }}
        />
      )}
    </MarkersContext>
  );
}
