"use client";

import { useParams } from "next/navigation";
import { type ReactNode, useCallback } from "react";
import { api } from "@/trpc/client";
import { DownloadRecorder, type RecordDownload } from "@/ui/charts/download-menu";

/** Puts each file that is saved from inside it on the project's audit trail, or without a project on that of accounts. */
export function RecordDownloads({ children }: { children: ReactNode }) {
  const { projectId, targetId } = useParams<{ projectId?: string; targetId?: string }>();
  const record = useCallback<RecordDownload>(
    (title, format) =>
      projectId
        ? api.audit.recordExport.mutate({ projectId, targetId, title, format })
        : api.accountAudit.recordExport.mutate({ title, format }),
    [projectId, targetId],
  );
  return <DownloadRecorder value={record}>{children}</DownloadRecorder>;
}
