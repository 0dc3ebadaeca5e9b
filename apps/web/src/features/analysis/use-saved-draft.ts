import { useEffect, useState, useSyncExternalStore } from "react";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import type { TargetPlace } from "../shell/paths";
import { type Backup, DraftSaver } from "./draft-saver";
import { lastingApi } from "./lasting-api";

export type EditorData = RouterOutputs["analysis"]["editor"];

function readBackup(key: string): Backup | undefined {
  const text = localStorage.getItem(key);
  return text === null ? undefined : JSON.parse(text);
}

/** The editor's data, kept fresh, and its draft, which saves itself. */
export function useSavedDraft({ projectId, targetId }: TargetPlace, accountId: string, initial: EditorData) {
  // By account, so that nobody's unsent edits are saved in the name of the next person at this browser.
  const key = `priorwork.draft.${accountId}.${targetId}`;
  const [data, setData] = useState(initial);
  const [saver] = useState(
    () =>
      new DraftSaver(initial.draft, {
        send: (patch, leaving) =>
          (leaving ? lastingApi : api).analysis.saveDraft.mutate({ projectId, targetId, patch }),
        backUp: (backup) =>
          backup ? localStorage.setItem(key, JSON.stringify(backup)) : localStorage.removeItem(key),
      }),
  );

  useEffect(() => {
    let backup = readBackup(key);
    // The browser's Back button shows this page as it was first loaded, and colleagues edit it too.
    async function refresh() {
      const fresh = await api.analysis.editor.query({ projectId, targetId }).catch(() => undefined);
      if (!fresh) return;
      setData(fresh);
      saver.receive(fresh.draft, fresh.permissions.edit ? backup : undefined);
      backup = undefined;
    }
    void refresh();

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("online", () => void saver.flush(), { signal });
    addEventListener("pagehide", () => void saver.flush(true), { signal });
    document.addEventListener(
      "visibilitychange",
      () => void (document.hidden ? saver.flush(true) : refresh()),
      { signal },
    );
    return () => {
      listening.abort();
      void saver.close();
    };
  }, [key, projectId, targetId, saver]);

  const current = () => saver.state;
  return { data, draft: useSyncExternalStore(saver.subscribe, current, current), edit: saver.edit };
}
