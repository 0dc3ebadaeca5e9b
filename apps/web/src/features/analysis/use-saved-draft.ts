import { basisOf, type DraftPatch } from "@priorwork/domain/plan";
import { replaceEqualDeep } from "@tanstack/react-query";
import { useCallback, useEffect, useReducer, useState, useSyncExternalStore } from "react";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { whenPageIsFree } from "@/ui/hold-page";
import { EditHistory } from "../editor/edit-history";
import { useLive } from "../live/use-live";
import type { TargetPlace } from "../shell/paths";
import { type Backup, DraftSaver, type StoredDraft } from "./draft-saver";
import { lastingApi } from "./lasting-api";

export type EditorData = RouterOutputs["analysis"]["editor"];

/** Each window keeps a backup of its own, so that none overwrites another's. */
const backupKeys = (prefix: string) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

function takeBackups(prefix: string): Backup[] {
  return backupKeys(prefix).map((key) => {
    const backup: Backup = JSON.parse(localStorage.getItem(key)!);
    localStorage.removeItem(key);
    return backup;
  });
}

/** The server's answers that have been shown already, and so may be old. */
const mounted = new WeakSet<EditorData>();

/** What this window last saved. The next screen may have been rendered just before that. */
const lastSaved = new Map<string, StoredDraft>();

/** The editor's data, kept fresh, and its draft, which saves itself. */
export function useSavedDraft({ projectId, targetId }: TargetPlace, accountId: string, initial: EditorData) {
  // By account, so that nobody's unsent edits are saved in the name of the next person at this browser.
  const prefix = `priorwork.draft.${accountId}.${targetId}.`;
  // What has not changed keeps its identity, so that the preview is not fitted again.
  const [data, take] = useReducer(
    (held: EditorData, fresh: EditorData) => replaceEqualDeep(held, fresh),
    initial,
  );
  const [first] = useState(initial);
  const [rendered, setRendered] = useState(initial);
  if (rendered !== initial) {
    setRendered(initial);
    take(initial);
  }
  const [saver] = useState(() => {
    const key = prefix + Math.random().toString(36).slice(2);
    return new DraftSaver(initial.draft, {
      async send(patch, leaving, over) {
        const input = { projectId, targetId, account: accountId, patch, over };
        const stored = await (leaving ? lastingApi : api).analysis.saveDraft.mutate(input);
        lastSaved.set(prefix, stored);
        return stored;
      },
      backUp: (backup) =>
        backup ? localStorage.setItem(key, JSON.stringify(backup)) : localStorage.removeItem(key),
    });
  });

  useEffect(() => saver.receive(data.draft), [saver, data.draft]);

  const takeDraft = useCallback(() => {
    // If this fails, the stream is down too, and a save's answer or the next change catches up.
    api.analysis.draft.query({ projectId, targetId }).then(
      (fresh) => saver.receive(fresh),
      () => {},
    );
  }, [projectId, targetId, saver]);
  useLive((types) => types.includes("draft.edited") && whenPageIsFree(takeDraft), {
    handles: ["draft.edited"],
  });

  useEffect(() => {
    // The browser's Back button shows this page as it was first loaded.
    async function refresh() {
      const fresh = await api.analysis.editor.query({ projectId, targetId }).catch(() => undefined);
      if (!fresh) return;
      take(fresh);
      if (fresh.permissions.edit) saver.receive(fresh.draft, takeBackups(prefix));
    }
    // The last screen's edits show at once, or a version could be saved without them.
    const isFresh = !mounted.has(first);
    saver.receive(
      lastSaved.get(prefix) ?? first.draft,
      isFresh && first.permissions.edit ? takeBackups(prefix) : [],
    );
    if (isFresh) takeDraft();
    else void refresh();
    mounted.add(first);

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("online", () => void saver.flush(), { signal });
    addEventListener("pagehide", () => void saver.flush(true), { signal });
    document.addEventListener("visibilitychange", () => void (document.hidden && saver.flush(true)), {
      signal,
    });
    return () => {
      listening.abort();
      void saver.close();
    };
  }, [prefix, projectId, targetId, saver, first, takeDraft]);

  const current = () => saver.state;
  const draft = useSyncExternalStore(saver.subscribe, current, current);
  // The first edit records what the draft's numbers are measured in.
  const firstBasis = "basis" in draft.fields ? undefined : basisOf(data.context.measure);
  const [edits] = useState(() => new EditHistory(() => saver.state.fields, saver.edit));
  const edit = useCallback(
    (patch: DraftPatch) => {
      if (firstBasis) saver.edit({ basis: firstBasis });
      edits.record(patch);
      saver.edit(patch);
    },
    [saver, edits, firstBasis],
  );
  return { data, draft, edit, edits, settle: saver.settle };
}
