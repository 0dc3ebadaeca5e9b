import { UploadCutForm } from "@/features/cuts/upload-cut-form";
import { NotAllowed } from "@/features/shell/dead-ends";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Upload a data cut" };

export default async function UploadCut({ params }: InTarget) {
  const { project, place } = await loadTarget(await params);
  const { permissions, unblinding } = project;
  if (!permissions.enterOutcomes)
    return <NotAllowed permission="enterOutcomes" back={targetPath(place, "data")} />;
  return (
    <Page width="narrow">
      <PageHeader
        title={metadata.title}
        description="The current trial's participants and real outcomes at one point in time. The steps from the file to each arm's figures come next."
      />
      <UploadCutForm place={place} asCustodian={permissions.seeSealed} blind={!unblinding} />
    </Page>
  );
}
