"use client";

import { ArrowUp } from "lucide-react";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";

type MoveUpProps = { projectId: string; name: string; rank: number; targetIds: string[] };

export function MoveUp({ projectId, name, rank, targetIds }: MoveUpProps) {
  const swapped = targetIds.toSpliced(rank - 2, 2, ...targetIds.slice(rank - 2, rank).toReversed());
  return (
    <ConfirmDialog
      trigger={
        <Button size="sm">
          <ArrowUp aria-hidden />
          Move up
        </Button>
      }
      title={rank === 2 ? `Make “${name}” the primary target?` : `Move “${name}” to rank ${rank - 1}?`}
      description="It changes places with the target above. Saved versions keep the rank that they were saved with."
      confirm="Change the ranking"
      submit={() => api.targets.reorder.mutate({ projectId, targetIds: swapped })}
    />
  );
}
