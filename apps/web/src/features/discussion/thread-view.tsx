"use client";

import { threadPath } from "@priorwork/domain/discussion";
import { Check, Link2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/trpc/client";
import { Button, ButtonLink } from "@/ui/button";
import { FieldError } from "@/ui/field";
import { Badge } from "@/ui/status";
import { Time } from "@/ui/time";
import { useForm } from "@/ui/use-form";
import { CommentView } from "./comment-view";
import { Composer } from "./composer";
import styles from "./discussion.module.css";
import type { Setting, Thread } from "./types";

type ThreadViewProps = {
  thread: Thread;
  setting: Setting;
  /** Among other threads it links to its own page, and starts folded if it is resolved. */
  inList?: boolean;
};

export function ThreadView({ thread, setting, inList }: ThreadViewProps) {
  const { id: threadId, comments, resolved } = thread;
  const { projectId, people, mayComment, version, reload } = setting;
  const [foldedAtFirst, setFolded] = useState(Boolean(inList && resolved));
  const isFolded = foldedAtFirst && resolved !== null;
  // The question, and the last word on it.
  const shown = comments.filter((_, index) => !isFolded || index === 0 || index === comments.length - 1);

  const status = useForm({
    initial: {},
    async submit() {
      await (resolved
        ? api.threads.reopen.mutate({ projectId, threadId })
        : api.threads.resolve.mutate({ projectId, threadId, seen: comments.length }));
      await reload?.();
    },
  });

  async function reply(body: string) {
    await api.threads.reply.mutate({ projectId, threadId, body, version });
    await reload?.();
  }

  return (
    <article className={styles.thread} aria-label={`Thread started by ${comments[0]?.author}`}>
      <div className={styles.status}>
        <Badge tone={resolved ? "success" : "accent"}>{resolved ? "Resolved" : "Open"}</Badge>
        <span>
          {resolved && (
            <>
              by {resolved.by}, <Time at={resolved.at} />
            </>
          )}
        </span>
        {mayComment && (
          <Button size="sm" pending={status.pending} onClick={status.submit}>
            {!resolved && <Check aria-hidden />}
            {resolved ? "Reopen" : "Resolve"}
          </Button>
        )}
        {inList && (
          <ButtonLink
            href={threadPath(projectId, threadId)}
            variant="ghost"
            size="sm"
            aria-label="This thread's own page"
            title="This thread's own page"
          >
            <Link2 aria-hidden />
          </ButtonLink>
        )}
      </div>
      {status.problems[0] && (
        <div role="alert">
          <FieldError error={status.problems[0].message} />
        </div>
      )}
      <ol className={styles.comments} aria-live="polite" aria-relevant="additions">
        {shown.map((comment) => (
          <CommentView key={comment.id} comment={comment} setting={setting} />
        ))}
      </ol>
      {isFolded
        ? shown.length < comments.length && (
            <Button variant="ghost" size="sm" onClick={() => setFolded(false)}>
              Show all {comments.length} comments
            </Button>
          )
        : mayComment && (
            <Composer draftKey={threadId} label="Your reply" action="Reply" people={people} send={reply} />
          )}
    </article>
  );
}
