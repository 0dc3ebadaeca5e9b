import { EnterCutForm } from "@/features/cuts/cut-forms";
import { NotAllowed } from "@/features/shell/dead-ends";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Enter a data cut" };

export default async function NewCut({ params }: InTarget) {
  const { project, place } = await loadTarget(await params);
  const { permissions, targets, unblinding } = project;
  if (!permissions.enterOutcomes)
    return <NotAllowed permission="enterOutcomes" back={targetPath(place, "data")} />;
  return (
    <Page width="narrow">
      <PageHeader
        title={metadata.title}
        description="The current trial's real outcomes at one point in time. To try out figures that are not real, use hypothetical outcomes in the analysis."
      />
      <EnterCutForm place={place} targets={targets} asCustodian={permissions.seeSealed} blind={!unblinding} />
    </Page>
  );
}
