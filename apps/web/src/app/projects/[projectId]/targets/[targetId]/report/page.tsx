import { DOCUMENT_KINDS } from "@priorwork/domain/documents";
import { FileText } from "lucide-react";
import { ReportScreen } from "@/features/documents/report-screen";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";

export const metadata = { title: "Report" };

type ReportProps = InTarget & {
  searchParams: Promise<{ document?: string; version?: string; cut?: string }>;
};

export default async function Report({ params, searchParams }: ReportProps) {
  const { project, target, place } = await loadTarget(await params);
  const { document, version, cut: cutId } = await searchParams;
  const kind = DOCUMENT_KINDS.find((each) => each === document);
  const number = version === undefined ? undefined : Number(version);
  const data = await orNotFound(serverCaller().documents.get({ ...place, kind, number, cutId }));
  const { name } = target.definition;
  if (data)
    return <ReportScreen {...{ place, data }} target={name} mayRun={project.permissions.runVersion} />;
  return (
    <Page>
      <PageHeader eyebrow={name} title="Report" />
      <Panel>
        <EmptyState
          icon={<FileText aria-hidden />}
          title="No version yet"
          action={<ButtonLink href={targetPath(place, "analysis")}>Open the analysis</ButtonLink>}
        >
          The analysis plan and the results report are written from a saved version of the analysis.
        </EmptyState>
      </Panel>
    </Page>
  );
}
