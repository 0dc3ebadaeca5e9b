"use client";

import { splitMentions } from "@priorwork/domain/discussion";
import { useState } from "react";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { Badge } from "@/ui/status";
import { Time } from "@/ui/time";
import { Composer } from "./composer";
import styles from "./discussion.module.css";
import type { Comment, Person, Setting } from "./types";
import { useRefocus } from "./use-refocus";

function Text({ body, people }: { body: string; people: Person[] }) {
  return (
    <p className={styles.text}>
      {splitMentions(body, people).map(({ text, personId }, index) =>
        personId ? <mark key={index}>{text}</mark> : text,
      )}
    </p>
  );
}

export function CommentView({ comment, setting }: { comment: Comment; setting: Setting }) {
  const { author, body, madeOn, createdAt, editedAt, earlier, isMine, latestId } = comment;
  const { projectId, people, mayComment, reload } = setting;
  /** The id of the text that is being edited, which an edit in another tab must not swap. */
  const [editing, setEditing] = useState<string>();
  const [edit, refocus] = useRefocus();

  function stop() {
    refocus();
    setEditing(undefined);
  }

  async function save(commentId: string, text: string) {
    await api.threads.editComment.mutate({ projectId, commentId, body: text });
    await reload?.();
  }

  return (
    <li className={styles.comment}>
      <div className={styles.byline}>
        <strong>{author}</strong>
        <Time at={createdAt} />
        <Badge>{madeOn}</Badge>
        {isMine && mayComment && !editing && (
          <Button ref={edit} variant="ghost" size="sm" onClick={() => setEditing(latestId)}>
            Edit
          </Button>
        )}
      </div>
      {editing ? (
        <Composer
          draftKey={editing}
          label="Your comment"
          action="Save the edit"
          people={people}
          initial={body}
          send={(text) => save(editing, text)}
          onDone={stop}
          onCancel={stop}
          focused
        />
      ) : (
        <Text body={body} people={people} />
      )}
      {editedAt && (
        <details className={styles.history}>
          <summary>
            Edited <Time at={editedAt} />
          </summary>
          <ol aria-label="Earlier texts">
            {earlier.map((text) => (
              <li key={text.id}>
                As written <Time at={text.createdAt} />
                <Text body={text.body} people={people} />
              </li>
            ))}
          </ol>
        </details>
      )}
    </li>
  );
}
