import { countOf } from "@priorwork/data/steps";
import { Threads } from "@/features/discussion/threads";
import { StandingBadge } from "@/features/evidence/marks";
import { ObservedSurvival } from "@/features/evidence/observed-survival";
import { SourceForm } from "@/features/evidence/source-form";
import { SourceRecord } from "@/features/evidence/source-record";
import { StudyForm } from "@/features/evidence/study-form";
import { isFromFile, isOpen, openAfter, workPath } from "@/features/evidence/worklist";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader } from "@/ui/layout";
import { Notice } from "@/ui/status";

export const metadata = { title: "Source" };

type SourceProps = InTarget<{ sourceId: string }> & { searchParams: Promise<{ use?: string }> };

export default async function SourcePage({ params, searchParams }: SourceProps) {
  const { project, target, place } = await loadTarget(await params);
  const { history, ...source } = await orNotFound(serverCaller().sources.get(await params));
  const [sources, { current }] = await Promise.all([
    serverCaller().sources.list(place),
    serverCaller().sources.balance(place),
  ]);
  const { id, name, citation, registryNumber, standing } = source;
  const { edit, seeRecords } = project.permissions;
  const hasFile = isFromFile(source);
  const isTyping = edit && (!hasFile || (await searchParams).use === "figures");
  const waiting = isOpen(source) ? openAfter(sources, id) : [];
  const next = waiting[0] && workPath(place, waiting[0]);
  const steps = targetPath(place, `evidence/${id}/harmonize`);

  const skip = edit && next && (
    <ButtonLink href={next} size="sm">
      Skip to the next
    </ButtonLink>
  );
  const actions = isTyping ? (
    <>
      {history.length > 0 && (
        <ButtonLink href="#history" variant="ghost">
          History ({history.length})
        </ButtonLink>
      )}
      <ButtonLink href={steps}>Use a participant file</ButtonLink>
    </>
  ) : (
    <>
      {edit && <ButtonLink href="?use=figures">Use published figures</ButtonLink>}
      {hasFile && seeRecords && (
        <ButtonLink href={steps} variant="primary">
          Open the file and steps
        </ButtonLink>
      )}
    </>
  );

  return (
    <Page width="narrow">
      <PageHeader
        eyebrow={target.definition.name}
        title={
          <>
            {name} <StandingBadge standing={standing} stepsEdited={source.stepsEdited} />
          </>
        }
        description={!edit && [citation, registryNumber].filter(Boolean).join(" · ")}
        actions={
          <>
            <Threads subject="source" subjectKey={id} name={name} labelled />
            {actions}
          </>
        }
      />
      {standing.status !== "usable" && isOpen(source) && (
        <Notice tone={standing.status === "undecided" ? "neutral" : "warning"} action={skip}>
          {standing.reason}{" "}
          {skip &&
            `There ${waiting.length === 1 ? "is" : "are"} ${countOf(waiting.length, "other")} to decide.`}
        </Notice>
      )}
      {isTyping && (
        <SourceForm {...{ place, target, source, next }} currentBaseline={current?.baseline ?? []} />
      )}
      {!isTyping && source.harmonization?.targetHash === target.substanceHash && (
        <ObservedSurvival
          unit={target.definition.unit}
          arms={[{ label: name, role: "history", arm: source.harmonization.harmonizedFigures }]}
        />
      )}
      <SourceRecord target={target} history={history} unfolded={!isTyping} />
      {edit && !isTyping && <StudyForm place={place} source={source} />}
    </Page>
  );
}
