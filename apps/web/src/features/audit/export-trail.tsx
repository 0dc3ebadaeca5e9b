"use client";

import type { TrailFilter } from "@priorwork/domain/audit";
import { DownloadMenu } from "@/ui/charts/download-menu";
import { trailApi } from "./trail-api";
import { trailFormats } from "./trail-files";

type ExportTrailProps = { projectId?: string; filter: TrailFilter; title: string; description: string };

export function ExportTrail({ projectId, filter, ...caption }: ExportTrailProps) {
  const formats = trailFormats(trailApi(projectId), filter, caption);
  return <DownloadMenu label="Export" title={caption.title} formats={formats} />;
}
