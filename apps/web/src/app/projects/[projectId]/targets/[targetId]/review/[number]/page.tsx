import { versionsUpTo } from "@priorwork/domain/records";
import { PendingRun } from "@/features/analysis/pending-run";
import { versionPath } from "@/features/analysis/version-list";
import { VersionWeights } from "@/features/covariates/planned-weights";
import { DesignItem } from "@/features/design/design-item";
import { Threads } from "@/features/discussion/threads";
import { LabelBadge } from "@/features/labels/label-badge";
import { Amendment } from "@/features/review/amendment";
import { ApprovalPanel } from "@/features/review/approval-panel";
import { Ask } from "@/features/review/ask";
import { DecisionBar } from "@/features/review/decision-bar";
import { Gist } from "@/features/review/gist";
import { keptBriefing } from "@/features/review/kept-briefing";
import { MarkSeen } from "@/features/review/mark-seen";
import { ModelItem } from "@/features/review/model-item";
import { OutsidePlans } from "@/features/review/outside-plans";
import { PlanInBrief } from "@/features/review/plan-in-brief";
import { PriorItems } from "@/features/review/prior-items";
import { ResultPanels } from "@/features/review/results-panel";
import styles from "@/features/review/review.module.css";
import { SourceItems } from "@/features/review/source-items";
import { StateBadge } from "@/features/review/state-badge";
import { WhatChanged } from "@/features/review/what-changed";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { SkipLink } from "@/ui/skip-link";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { Time } from "@/ui/time";

type ReviewProps = InTarget<{ number: string }> & { searchParams: Promise<{ since?: string }> };

export const generateMetadata = async ({ params }: ReviewProps) => ({
  title: `Review of version ${(await params).number}`,
});

export default async function VersionReview({ params, searchParams }: ReviewProps) {
  const [{ number: asked, ...at }, query] = await Promise.all([params, searchParams]);
  const { place } = await loadTarget(at);
  const number = Number(asked);
  const caller = serverCaller();
  const read = (wanted: number) => orNotFound(caller.analysis.version({ ...place, number: wanted }));
  const [version, review] = await Promise.all([
    read(number),
    orNotFound(caller.review.get({ ...place, number })),
  ]);
  const readEarlier = (wanted: number | null) =>
    versionsUpTo(number - 1).includes(Number(wanted)) ? read(Number(wanted)) : undefined;

  const earlier = await readEarlier(query.since === undefined ? review.since : Number(query.since));
  const amends = review.request?.amends ?? review.amends;
  const amended = amends === earlier?.number ? earlier : await readEarlier(amends);
  const briefing = keptBriefing(version, earlier);
  const { implications = [], implied } = typeof briefing === "string" ? {} : briefing;
  const under = { place, version, review };
  const isDraft = version.label.kind === "draft";
  const figures = <WhatChanged {...under} earlier={earlier} briefing={briefing} />;
  return (
    <Page width="full">
      <MarkSeen {...place} number={number} />
      <PageHeader
        eyebrow={
          <>
            {version.target.definition.name} {isDraft && <LabelBadge label={version.label} />}
          </>
        }
        title={`Review of version ${number}`}
        description={
          <>
            Saved by {version.author}, <Time at={version.createdAt} />. {version.note}
          </>
        }
        actions={
          <>
            <a href="#approval" className={styles.jump}>
              Approval <StateBadge state={review.state} />
            </a>
            {!review.request?.approvers.some(({ isMe }) => isMe) && (
              <Threads subject="field" subjectKey="plan" name="The plan" version={number} labelled />
            )}
            <ButtonLink href={versionPath(place, number)}>The version in full</ButtonLink>
          </>
        }
      />
      <SkipLink to="approval">Skip to the approval</SkipLink>
      {!isDraft && <LabelBadge label={version.label} explained />}
      <div className={styles.layout}>
        <Stack>
          <Ask {...under} />
          {version.pendingRuns.map((run) => (
            <PendingRun key={run.id} place={place} run={run} mayRun={version.permissions.runVersion} />
          ))}
          <Amendment {...under} amended={amended} isListed={amended === earlier} />
          {typeof briefing === "string" ? (
            <Notice tone="danger" title="The prior cannot be computed">
              {briefing}
            </Notice>
          ) : (
            <Gist {...{ version, earlier, briefing }} />
          )}
          {earlier && figures}
          <PlanInBrief version={version} implications={implications} />
          <SourceItems {...under} earlier={earlier} />
          <PriorItems {...under} implied={implied} />
          {!earlier && figures}
          {version.plan.model.regression && version.runs.every(({ cut }) => !cut) && (
            <VersionWeights place={place} version={version} />
          )}
          <ModelItem {...under} />
          <DesignItem {...under} />
          <ResultPanels {...under} since={earlier?.number} />
        </Stack>
        <Stack className={styles.aside}>
          <ApprovalPanel {...under} amended={amended} />
          <OutsidePlans
            place={place}
            number={number}
            plans={review.outsidePlans}
            mayDeclare={!review.whyNot.declarePlanned}
          />
        </Stack>
      </div>
      <DecisionBar {...under} />
    </Page>
  );
}
