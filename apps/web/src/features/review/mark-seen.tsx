"use client";

import { useEffect } from "react";
import { api } from "@/trpc/client";
import type { TargetPlace } from "../shell/paths";

/** Makes this the version that the reader's next review opens against. */
export function MarkSeen({ projectId, targetId, number }: TargetPlace & { number: number }) {
  useEffect(() => {
    // If it is lost, the next review merely starts from an earlier version, and so shows more.
    api.review.markSeen.mutate({ projectId, targetId, number }).catch(() => {});
  }, [projectId, targetId, number]);
  return null;
}
