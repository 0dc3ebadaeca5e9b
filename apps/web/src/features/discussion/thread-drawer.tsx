"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { api } from "@/trpc/client";
import { useTRPC } from "@/trpc/provider";
import { Button } from "@/ui/button";
import { Muted } from "@/ui/layout";
import { useLive } from "../live/use-live";
import type { TargetPlace } from "../shell/paths";
import { LoadFailure } from "../uploads/load-failure";
import { Composer, hasUnsent } from "./composer";
import styles from "./discussion.module.css";
import { ThreadView } from "./thread-view";
import type { About } from "./types";
import { useRefocus } from "./use-refocus";

type DrawerProps = {
  place: TargetPlace;
  about: About;
  mayComment: boolean;
  recount: () => Promise<unknown>;
};

function SubjectThreads({ place, about, mayComment, recount }: DrawerProps) {
  const { subject, subjectKey, version } = about;
  const where = { ...place, subject, subjectKey };
  const { data, error, refetch } = useQuery(useTRPC().threads.on.queryOptions(where, { gcTime: 0 }));
  useLive((types) => types.some((type) => /^(thread|comment|member)\./.test(type)) && void refetch());
  const draftKey = Object.values(where).join("/");
  const [isStarting, setStarting] = useState(hasUnsent(draftKey));
  const [another, refocus] = useRefocus();

  if (!data) {
    return error ? (
      <LoadFailure title="The threads could not be loaded" error={error} />
    ) : (
      <Muted>Loading…</Muted>
    );
  }
  const { threads, people } = data;
  // Once on show, the box stays, whatever threads others start meanwhile.
  if (threads.length === 0 && !isStarting) setStarting(true);
  const reload = () => Promise.all([refetch(), recount()]);
  const setting = { projectId: place.projectId, people, mayComment, version, reload };

  function stop() {
    refocus();
    setStarting(false);
  }

  async function start(body: string) {
    await api.threads.start.mutate({ ...where, body, version });
    await reload();
  }

  return (
    <>
      {threads.map((thread) => (
        <ThreadView key={thread.id} thread={thread} setting={setting} inList />
      ))}
      {mayComment &&
        (isStarting ? (
          <Composer
            {...{ draftKey, people }}
            label="New thread"
            action="Start the thread"
            send={start}
            onDone={stop}
            onCancel={threads.length > 0 ? stop : undefined}
            focused
          />
        ) : (
          <Button ref={another} onClick={() => setStarting(true)}>
            <Plus aria-hidden />
            Start another thread
          </Button>
        ))}
    </>
  );
}

/** It is not modal, so that the plan can be read and tried while it is discussed. */
export function ThreadDrawer({ onClose, ...props }: DrawerProps & { onClose: () => void }) {
  return (
    <Dialog.Root open modal={false} onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Content
          className={styles.drawer}
          onInteractOutside={(event) => event.preventDefault()}
          // The list of members takes the first Escape.
          onEscapeKeyDown={(event) =>
            document.activeElement?.hasAttribute("aria-activedescendant") && event.preventDefault()
          }
        >
          <div className={styles.heading}>
            <div>
              <Dialog.Title>{props.about.name}</Dialog.Title>
              <Dialog.Description>
                Questions and comments, from every version. Approval waits until each is resolved.
              </Dialog.Description>
            </div>
            <Dialog.Close asChild>
              <Button variant="ghost" size="sm" aria-label="Close">
                <X aria-hidden />
              </Button>
            </Dialog.Close>
          </div>
          <div className={styles.threads}>
            <SubjectThreads {...props} />
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
