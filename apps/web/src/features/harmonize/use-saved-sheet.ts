"use client";

import type { DraftPatch } from "@priorwork/domain/plan";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import type { RouterInputs, RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { useTRPC } from "@/trpc/provider";
import { DraftSaver, type StoredDraft } from "../analysis/draft-saver";
import { lastingApi } from "../analysis/lasting-api";
import { nextPoll } from "../uploads/jobs";
import { inputsText, toFields, toSheet } from "./sheet-fields";
import { type Clash, SheetSender } from "./sheet-sender";

export type At = RouterInputs["worksheets"]["get"];
export type Stored = RouterOutputs["worksheets"]["get"];

/** Steps are sent sooner than other typing, because the flow waits for them. */
const STEPS_PAUSE_MS = 200;

const toDraft = ({ sheet, revision }: Pick<Stored, "sheet" | "revision">): StoredDraft => ({
  fields: toFields(sheet),
  revision,
});

/** A worksheet that saves itself, beside what the server holds of it. */
export function useSavedSheet(at: At, initial: Stored) {
  const queries = useQueryClient();
  const options = useTRPC().worksheets.get.queryOptions(at, {
    initialData: initial,
    refetchInterval: ({ state }) => nextPoll(state.data?.job),
  });
  const { data: stored, error } = useQuery(options);

  const [{ sender, saver }] = useState(() => {
    const { queryKey } = options;
    const made = new SheetSender(toDraft(initial), {
      load: async () => toDraft(await queries.fetchQuery(options)),
      async save(fields, baseRevision, leaving) {
        const sheet = toSheet(fields);
        const saved = await (leaving ? lastingApi : api).worksheets.save.mutate({
          ...at,
          baseRevision,
          sheet,
        });
        await queries.cancelQueries({ queryKey });
        queries.setQueryData(queryKey, (held) => held && { ...held, ...saved, sheet });
        return { fields, revision: saved.revision };
      },
    });
    // A sealed cut's codes must not be left in a browser, so unsent edits are guarded by a warning instead.
    return { sender: made, saver: new DraftSaver(made.base, { send: made.send, backUp: () => {} }) };
  });
  const current = () => saver.state;
  const draft = useSyncExternalStore(saver.subscribe, current, current);

  useEffect(() => {
    if (draft.saving || stored.revision <= sender.base.revision) return;
    sender.adopt(toDraft(stored));
    saver.receive(sender.base);
  }, [stored, draft.saving, sender, saver]);

  const storedInputs = inputsText(toFields(stored.sheet));
  const isAhead = inputsText(draft.fields) !== storedInputs;
  useEffect(() => {
    if (!isAhead || draft.failure) return undefined;
    const timer = setTimeout(() => void saver.flush(), STEPS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isAhead, draft, saver]);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("pagehide", () => void saver.flush(true), listening);
    return () => {
      listening.abort();
      void saver.close();
    };
  }, [saver]);

  function settle({ theirs, fields }: Clash, keep: "mine" | "theirs") {
    const takenBack: DraftPatch = Object.fromEntries(
      fields.map((field) => [field, theirs.fields[field] ?? null]),
    );
    sender.adopt(theirs);
    saver.receive(theirs);
    if (keep === "theirs") saver.edit(takenBack);
    void saver.flush();
  }

  const refresh = () => queries.invalidateQueries({ queryKey: options.queryKey });
  return { stored, storedInputs, error, draft, saver, settle, refresh };
}
