import { sourceNames } from "@priorwork/domain/plan";
import { cutCaption } from "@priorwork/domain/wording";
import styles from "@/features/analysis/analysis.module.css";
import { PendingRun } from "@/features/analysis/pending-run";
import { PinnedFiles } from "@/features/analysis/pinned-files";
import { RScriptMenu } from "@/features/analysis/r-script-menu";
import { StoredResult } from "@/features/analysis/stored-result";
import { PagedVersions } from "@/features/analysis/paged-versions";
import { PlanPanel, RunPanel, SourcesPanel } from "@/features/analysis/version-record";
import { VersionWeights } from "@/features/covariates/planned-weights";
import { DesignPanel } from "@/features/design/design-panel";
import { Threads } from "@/features/discussion/threads";
import { LabelBadge } from "@/features/labels/label-badge";
import { captionIn, labelIn } from "@/features/labels/of-analysis";
import { Omitted } from "@/features/labels/omitted";
import { sensitivityPath } from "@/features/sensitivity/address";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { reviewPath, targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";
import { Time } from "@/ui/time";

type VersionProps = InTarget<{ number: string }> & { searchParams: Promise<{ run?: string }> };

export const generateMetadata = async ({ params }: VersionProps) => ({
  title: `Version ${(await params).number}`,
});

export default async function Version({ params, searchParams }: VersionProps) {
  const [{ number, ...at }, { run: runId }] = await Promise.all([params, searchParams]);
  const { place } = await loadTarget(at);
  const [caller, input] = [serverCaller(), { ...place, number: Number(number) }];
  const [version, review] = await orNotFound(
    Promise.all([caller.analysis.version(input), caller.review.get(input)]),
  );
  const { runs, pendingRuns, permissions } = version;
  const isAwaited = pendingRuns.some(({ id }) => id === runId);
  const run = isAwaited ? undefined : (runs.find(({ id }) => id === runId) ?? runs[0]);
  const label = labelIn(run?.labels ?? version);
  return (
    <Page width="full">
      <PageHeader
        eyebrow={version.target.definition.name}
        title={`Version ${version.number}`}
        description={
          <>
            Saved by {version.author}, <Time at={version.createdAt} />. {version.note}
          </>
        }
        actions={
          <>
            <Threads subject="field" subjectKey="plan" name="The plan" version={version.number} labelled />
            {run && (
              <RScriptMenu
                place={place}
                version={version}
                run={run}
                caption={`${version.target.definition.name}. ${cutCaption(run.cut)}`}
              />
            )}
            <ButtonLink href={sensitivityPath(place, version.number, run?.id ?? runId)}>Scenarios</ButtonLink>
            <ButtonLink href={targetPath(place, "analysis")}>Open the draft</ButtonLink>
            <ButtonLink
              href={reviewPath(place, version.number)}
              variant={review.whyNot.request ? "secondary" : "primary"}
            >
              Open its review
            </ButtonLink>
          </>
        }
      />
      <LabelBadge label={version.label} explained />
      <Omitted {...version} />
      {version.isOutdated && (
        <Notice tone="warning">
          The target or a source has changed since. This version keeps what it pinned.
        </Notice>
      )}
      <div className={styles.version}>
        <Stack gap={3}>
          {pendingRuns.map((pending) => (
            <PendingRun key={pending.id} place={place} run={pending} mayRun={permissions.runVersion} />
          ))}
          {run && label.reason !== version.label.reason && (
            <p>
              Primary analysis: <LabelBadge label={label} explained />
            </p>
          )}
          {version.plan.model.regression && !run?.cut && <VersionWeights place={place} version={version} />}
          {run && (
            <StoredResult
              result={run.result}
              planned={version.plan.model}
              studies={sourceNames(version.plan, version.context)}
              measure={version.context.measure}
              label={label}
              caption={`${captionIn(`Version ${version.number}`, run.labels)}. ${cutCaption(run.cut)}`}
            />
          )}
          {!run && pendingRuns.length === 0 && (
            <Panel>
              <EmptyState title="No result that you can see">
                Run this version on a data cut once one is open to you.
              </EmptyState>
            </Panel>
          )}
          <DesignPanel place={place} version={version} />
          <PinnedFiles version={version} />
        </Stack>
        <Stack gap={3}>
          <RunPanel {...{ place, version, review, run }} />
          <PlanPanel version={version} />
          <SourcesPanel version={version} />
        </Stack>
      </div>
      <PagedVersions place={place} versions={version.versions} shown={version.number} />
    </Page>
  );
}
