import { CurrentBaselineForm } from "@/features/evidence/current-baseline-form";
import { NotAllowed } from "@/features/shell/dead-ends";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { Page, PageHeader } from "@/ui/layout";
import { Notice } from "@/ui/status";

export const metadata = { title: "The current trial's baseline" };

export default async function CurrentBaseline({ params }: InTarget) {
  const { project, place } = await loadTarget(await params);
  if (!project.permissions.edit) return <NotAllowed permission="edit" back={targetPath(place, "evidence")} />;
  const { current, typed, sources } = await orNotFound(serverCaller().sources.balance(place));
  return (
    <Page width="narrow">
      <PageHeader
        title={metadata.title}
        description="Its participants at entry, all arms together. Enter no outcomes here: the whole team sees these figures."
      />
      {current?.cut && (
        <Notice>
          You see balance against the file of “{current.cut.name}”, which takes the place of these figures.
        </Notice>
      )}
      <CurrentBaselineForm
        place={place}
        typed={typed?.baseline ?? []}
        ofSources={sources.flatMap(({ baseline }) => baseline)}
      />
    </Page>
  );
}
