"use client";

import { useQueryClient } from "@tanstack/react-query";
import { problemsOf } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/status";

/** Why a screen's own query has no answer, with a way to ask again. */
export function LoadFailure({ title, error }: { title: string; error: unknown }) {
  const queries = useQueryClient();
  if (!error) return null;
  async function askAgain() {
    // One that is waiting to retry would otherwise go on waiting.
    await queries.cancelQueries();
    await queries.invalidateQueries();
  }
  return (
    <Notice
      tone="danger"
      role="alert"
      title={title}
      action={
        <Button size="sm" onClick={() => void askAgain()}>
          Try again
        </Button>
      }
    >
      {problemsOf(error)[0]?.message}
    </Notice>
  );
}
