import type { ReactNode } from "react";
import { Discussion } from "@/features/discussion/discussion";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { QueryProvider } from "@/trpc/provider";

export default async function TargetLayout({ params, children }: InTarget & { children: ReactNode }) {
  const { project, place } = await loadTarget(await params);
  return (
    <QueryProvider>
      <Discussion {...place} mayComment={project.permissions.comment}>
        {children}
      </Discussion>
    </QueryProvider>
  );
}
