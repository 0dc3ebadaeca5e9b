import { SINGLE_LOOK, viewOf } from "@priorwork/domain/design";
import { sourceNames } from "@priorwork/domain/plan";
import { cutCaption } from "@priorwork/domain/wording";
import styles from "@/features/analysis/analysis.module.css";
import { PinnedFiles } from "@/features/analysis/pinned-files";
import { StoredResult } from "@/features/analysis/stored-result";
import { PlanPanel, SourcesPanel } from "@/features/analysis/version-record";
import { ResultLinks, resultName } from "@/features/bundles/imported-contents";
import { ImportedPage } from "@/features/bundles/imported-page";
import { ImportedScenarios } from "@/features/bundles/imported-scenarios";
import { ImportedSignatures } from "@/features/bundles/imported-signatures";
import { importPath } from "@/features/bundles/paths";
import type { InImport } from "@/features/bundles/types";
import { Headline } from "@/features/design/headline";
import { LabelBadge } from "@/features/labels/label-badge";
import { captionIn, labelIn } from "@/features/labels/of-analysis";
import { Omitted } from "@/features/labels/omitted";
import { orNotFound, serverCaller } from "@/server/pages";
import { Facts, Stack } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { Time } from "@/ui/time";

type Props = InImport<{ rank: string; number: string }> & { searchParams: Promise<{ result?: string }> };

export const metadata = { title: "Imported version" };

export default async function ImportedVersion({ params, searchParams }: Props) {
  const [{ importId, ...place }, { result: resultHash }] = await Promise.all([params, searchParams]);
  const [rank, number] = [Number(place.rank), Number(place.number)];
  const { origin, version, inForce, run, signatures } = await orNotFound(
    serverCaller().imports.version({ importId, rank, number, resultHash }),
  );
  const { plan, context } = version;
  const labels = run?.labels ?? version.labels;
  const caption = `Imported record. ${captionIn(`Version ${number}`, labels)}. ${cutCaption(run?.cut)}`;
  return (
    <ImportedPage
      origin={origin}
      width="full"
      eyebrow={
        <>
          <Link href={importPath(importId)}>{origin.name}</Link> · {version.target.definition.name}
        </>
      }
      title={`Version ${number}`}
      description={
        <>
          Saved by {version.by}, <Time at={new Date(version.at)} />. {version.note}
        </>
      }
    >
      <LabelBadge label={labels.label} explained />
      <Omitted omitted={labels.omitted} inForce={inForce} />
      <div className={styles.version}>
        <Stack gap={3}>
          {run ? (
            <StoredResult
              result={run.result}
              planned={version.plan.model}
              studies={sourceNames(plan, context)}
              measure={context.measure}
              label={labelIn(labels)}
              caption={caption}
            />
          ) : (
            <Panel>
              <EmptyState title="No result">
                This version had none that was open when the record was exported.
              </EmptyState>
            </Panel>
          )}
          {plan.design && run?.design && !("reason" in run.design) && (
            <Panel title="Design" description={SINGLE_LOOK} flush>
              <Headline view={viewOf({ plan, design: plan.design, context }, run.design, true)} />
            </Panel>
          )}
          <PinnedFiles version={version} />
        </Stack>
        <Stack gap={3}>
          {run && (
            <Panel title="Stored run">
              <Facts
                rows={[
                  ["Data", resultName(run.cut)],
                  ["Computed", <Time key="at" at={new Date(run.at)} />],
                  ["Engine", run.result.engineVersion],
                  ["Result hash", <code key="hash">{run.hash}</code>],
                  [
                    "All its runs",
                    version.results.length > 1 && <ResultLinks {...{ importId, rank, version }} />,
                  ],
                ]}
              />
            </Panel>
          )}
          <PlanPanel version={version} />
          <SourcesPanel version={version} />
        </Stack>
      </div>
      {run && (
        <ImportedScenarios subject={{ plan, context, caption, labels, marks: [] }} summary={run.summary} />
      )}
      <ImportedSignatures signatures={signatures} />
    </ImportedPage>
  );
}
