"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { use, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { RouterInputs, RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { useTRPC } from "@/trpc/provider";
import { DraftSaver, type SaverState, type StoredDraft } from "../analysis/draft-saver";
import { lastingApi } from "../analysis/lasting-api";
import { PageAccount } from "../live/live-updates";
import { useLive } from "../live/use-live";
import { nextPoll } from "../uploads/jobs";
import { sheetSender } from "./sheet-sender";
import { inputsText, toFields, toSheet } from "./sheet-fields";

export type At = RouterInputs["worksheets"]["get"];
export type Stored = RouterOutputs["worksheets"]["get"];

/** Steps are sent sooner than other typing, because the flow waits for them. */
const STEPS_PAUSE_MS = 200;

const toDraft = ({ sheet, revision }: Stored): StoredDraft => ({ fields: toFields(sheet), revision });

/** Follows one part of a draft, so that typing a reason does not redraw the steps. */
export function useDraftPart<Part>(saver: DraftSaver, pick: (draft: SaverState) => Part): Part {
  const current = () => pick(saver.state);
  return useSyncExternalStore(saver.subscribe, current, current);
}

/** A worksheet that saves itself, beside what the server holds of it. */
export function useSavedSheet(at: At, initial: Stored) {
  const account = use(PageAccount);
  const queries = useQueryClient();
  const options = useTRPC().worksheets.get.queryOptions(at, {
    initialData: initial,
    refetchInterval: ({ state }) => nextPoll(state.data?.job),
  });
  const { queryKey } = options;
  const { data: stored, failureReason: failure } = useQuery(options);

  const [saver] = useState(() => {
    const send = sheetSender({
      known: () => toDraft(queries.getQueryData(queryKey) ?? initial),
      load: async () => toDraft(await queries.fetchQuery(options)),
      async save(fields, baseRevision, leaving) {
        const sheet = toSheet(fields);
        const client = leaving ? lastingApi : api;
        const saved = await client.worksheets.save.mutate({ ...at, account, baseRevision, sheet });
        await queries.cancelQueries({ queryKey });
        queries.setQueryData(queryKey, (held) => held && { ...held, ...saved, sheet });
        return saved.revision;
      },
    });
    // Participants' codes must not be left in a browser, so a warning guards unsent edits in place of a backup.
    return new DraftSaver(toDraft(initial), { send, backUp: () => {} });
  });

  const storedDraft = useMemo(() => toDraft(stored), [stored]);
  useEffect(() => saver.receive(storedDraft), [saver, storedDraft]);

  const inputs = useDraftPart(saver, ({ fields }) => inputsText(fields));
  const isBlocked = useDraftPart(saver, ({ failure, clashes }) => Boolean(failure) || clashes.length > 0);
  useEffect(() => {
    if (isBlocked || inputs === inputsText(storedDraft.fields)) return undefined;
    const timer = setTimeout(() => void saver.flush(), STEPS_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [inputs, storedDraft, isBlocked, saver]);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("pagehide", () => void saver.flush(true), listening);
    return () => {
      listening.abort();
      void saver.close();
    };
  }, [saver]);

  const refresh = () => queries.invalidateQueries({ queryKey });
  useLive(() => void refresh(), { handles: ["worksheet.edited"] });
  return { stored, storedInputs: inputsText(storedDraft.fields), inputs, isBlocked, failure, saver, refresh };
}
