import type { ReactNode } from "react";
import { Page, PageHeader } from "@/ui/layout";
import { NotAllowed } from "../shell/dead-ends";
import type { loadTarget } from "../shell/load";
import { targetPath } from "../shell/paths";
import { type Way, WaysToAdd } from "./ways-to-add";

type AddSourceProps = Awaited<ReturnType<typeof loadTarget>> & { way: Way; children: ReactNode };

export function AddSourcePage({ project, target, place, way, children }: AddSourceProps) {
  if (!project.permissions.edit) return <NotAllowed permission="edit" back={targetPath(place, "evidence")} />;
  return (
    <Page width="narrow">
      <PageHeader
        eyebrow={target.definition.name}
        title="Add a source"
        description="A historical study: its figures, whether it measures the same thing, and what to do with it."
      />
      <WaysToAdd place={place} current={way} />
      {children}
    </Page>
  );
}
