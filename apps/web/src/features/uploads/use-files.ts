"use client";

import type { ReadOptions } from "@priorwork/data/table";
import { useQueries, useQueryClient } from "@tanstack/react-query";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { useTRPC } from "@/trpc/provider";
import { nextPoll } from "./jobs";

export type ListedFile = RouterOutputs["files"]["list"][number];
export type OpenFile = ReturnType<typeof useFiles>["files"][number];

/** Those of these files that have loaded, each followed until it has been read, and why any has not loaded. */
export function useFiles(projectId: string, fileIds: string[]) {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const loaded = useQueries({
    queries: fileIds.map((fileId) =>
      trpc.files.get.queryOptions(
        { projectId, fileId },
        { refetchInterval: ({ state }) => nextPoll(state.data?.job) },
      ),
    ),
  });
  const files = loaded.flatMap(({ data: file }) => {
    if (!file) return [];
    const result = file.job?.result;
    const read = result && "preview" in result ? result : undefined;
    return {
      ...file,
      preview: read?.preview,
      reading: read?.reading,
      question: result && "question" in result ? result.question : undefined,
      refusal: result && "refusal" in result ? result.refusal : file.job?.message,
      async read(choices: ReadOptions) {
        await api.files.read.mutate({ projectId, fileId: file.id, choices });
        await queries.invalidateQueries();
      },
    };
  });
  return { files, failure: loaded.find(({ failureReason }) => failureReason)?.failureReason };
}
