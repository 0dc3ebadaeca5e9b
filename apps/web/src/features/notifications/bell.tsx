"use client";

import { mayNotify } from "@priorwork/domain/audit";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Bell as BellIcon } from "lucide-react";
import { usePathname } from "next/navigation";
import { Popover } from "radix-ui";
import { useEffect, useEffectEvent, useState } from "react";
import { problemsOf } from "@/trpc/problems";
import { useTRPC } from "@/trpc/provider";
import { Button } from "@/ui/button";
import { Muted } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Pager } from "@/ui/pager";
import { Notice } from "@/ui/status";
import { Time } from "@/ui/time";
import { useLive } from "../live/use-live";
import { LoadFailure } from "../uploads/load-failure";
import styles from "./bell.module.css";

const MOST_COUNTED = 99;
/** For the pages that have no live stream, such as Account. */
const POLL_MS = 60_000;

export function Bell() {
  const trpc = useTRPC();
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useQuery(
    trpc.notifications.list.queryOptions(
      { page },
      { refetchInterval: POLL_MS, placeholderData: keepPreviousData },
    ),
  );
  const markRead = useMutation(trpc.notifications.markRead.mutationOptions({ onSuccess: () => refetch() }));
  useLive((types) => types.some(mayNotify) && void refetch(), { onElsewhere: () => void refetch() });
  const { unread = 0, notifications, paging } = data ?? {};
  const pathname = usePathname();
  const isListed = notifications !== undefined;
  // Arriving at what a notification points to reads it, by whichever link one came.
  const readThoseAt = useEffectEvent((here: string) => {
    for (const { id, path, isRead } of notifications ?? [])
      if (!isRead && path === here) markRead.mutate({ id });
  });
  useEffect(() => {
    if (isListed) readThoseAt(pathname);
  }, [pathname, isListed]);

  return (
    <Popover.Root onOpenChange={(isOpen) => (isOpen ? void refetch() : setPage(1))}>
      <Popover.Trigger asChild>
        <Button
          variant="ghost"
          className={styles.bell}
          aria-label={unread > 0 ? `Notifications, ${unread} unread` : "Notifications"}
        >
          <BellIcon aria-hidden />
          {unread > 0 && (
            <span className={styles.count}>{unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}</span>
          )}
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={styles.panel}
          aria-label="Notifications"
          align="end"
          sideOffset={4}
          collisionPadding={8}
        >
          <div className={styles.heading}>
            <h2>Notifications</h2>
            {unread > 0 && (
              <Button variant="ghost" size="sm" onClick={() => markRead.mutate({})}>
                Mark all as read
              </Button>
            )}
          </div>
          <LoadFailure title="They could not be loaded" error={error} />
          {markRead.error && <Notice tone="danger">{problemsOf(markRead.error)[0]?.message}</Notice>}
          {!data && !error && <Muted className={styles.empty}>Loading…</Muted>}
          {notifications?.length === 0 && (
            <Muted className={styles.empty}>
              Nothing yet. Mentions, replies, requests for review, locks and releases will appear here.
            </Muted>
          )}
          {paging && <Pager of="notifications" {...paging} onPage={setPage} />}
          <ul className={styles.list}>
            {notifications?.map(({ id, sentence, project, path, createdAt, isRead }) => (
              <li key={id}>
                <Popover.Close asChild>
                  <Link href={path} data-unread={!isRead} onClick={() => !isRead && markRead.mutate({ id })}>
                    {!isRead && <span className="visually-hidden">Unread: </span>}
                    {sentence}
                    <small>
                      {project} · <Time at={createdAt} />
                    </small>
                  </Link>
                </Popover.Close>
              </li>
            ))}
          </ul>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
