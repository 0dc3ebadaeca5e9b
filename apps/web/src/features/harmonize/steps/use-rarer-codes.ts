"use client";

import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api } from "@/trpc/client";
import { nextPoll } from "../../uploads/jobs";
import { useWorkbench } from "../workbench-context";
import type { ColumnChoice } from "./columns";

const PAUSE_MS = 300;

/** Searches the file itself, for a column with more codes than its preview lists. */
export function useRarerCodes(column: ColumnChoice | undefined, typed: string) {
  const { at } = useWorkbench();
  const [search, setSearch] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const inFile = column?.inFile;
  const { data: job, isError } = useQuery({
    queryKey: ["codes", inFile, search],
    queryFn: () => (inFile && search ? api.worksheets.codes.mutate({ ...at, ...inFile, search }) : null),
    refetchInterval: ({ state }) => nextPoll(state.data),
  });
  const values = search === typed ? job?.result?.values : undefined;
  return {
    values: values ?? [],
    isSearching: Boolean(inFile) && !values && !isError && job?.state !== "failed",
  };
}
