import { borrowedScale, inPercent } from "@priorwork/domain/wording";
import { FOREST_LEVEL, forestAxis, forestRows } from "@priorwork/report/source-rows";
import { countOf } from "@priorwork/data/steps";
import { whoMay } from "@priorwork/domain/access";
import { ArrowRight, Library } from "lucide-react";
import { Balance } from "@/features/evidence/balance";
import { EditCriteria } from "@/features/evidence/edit-criteria";
import styles from "@/features/evidence/evidence.module.css";
import { ForestPlot } from "@/features/evidence/forest-plot";
import { ObservedSurvival } from "@/features/evidence/observed-survival";
import { Exclusions, SourcesTable } from "@/features/evidence/sources-table";
import { WaysToAdd } from "@/features/evidence/ways-to-add";
import { isOpen, workPath } from "@/features/evidence/worklist";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Muted, Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";

export const metadata = { title: "Evidence" };

export default async function Evidence({ params }: InTarget) {
  const { project, target, place } = await loadTarget(await params);
  const sources = await orNotFound(serverCaller().sources.list(place));
  const balance = await serverCaller().sources.balance(place);
  const having = (status: string) => sources.filter(({ standing }) => standing.status === status);
  const [usable, excluded] = [having("usable"), having("excluded")];
  const open = sources.filter(isOpen);
  const display = inPercent(target.definition);
  const rows = forestRows(sources, target, borrowedScale(display).factor);
  const { edit } = project.permissions;

  const add = edit && (
    <ButtonLink
      href={targetPath(place, "evidence/new")}
      variant={usable.length + open.length > 0 ? "secondary" : "primary"}
    >
      Add a source
    </ButtonLink>
  );
  const onward = edit && usable.length > 0 && (
    <ButtonLink href={targetPath(place, "analysis")} variant={open.length > 0 ? "secondary" : "primary"}>
      Choose the prior
      <ArrowRight aria-hidden />
    </ButtonLink>
  );
  const decide = edit && open[0] && (
    <ButtonLink href={workPath(place, open[0])} variant="primary">
      Decide {countOf(open.length, "open source")}
      <ArrowRight aria-hidden />
    </ButtonLink>
  );
  // A cut's own file takes the place of any figures that are typed.
  const isFromCut = balance.current?.cut?.passed.length === 0;
  const enterBaseline = edit && !isFromCut && (
    <ButtonLink href={targetPath(place, "evidence/baseline")} size="sm">
      {balance.typed ? "Edit" : "Enter"} the current trial's baseline
    </ButtonLink>
  );

  return (
    <Page>
      <PageHeader
        eyebrow={target.definition.name}
        title="Evidence"
        description={
          sources.length > 0 &&
          `${sources.length} considered: ${usable.length} usable, ${excluded.length} excluded, ${open.length} open.`
        }
        actions={
          sources.length > 0 && (
            <>
              {add}
              {onward}
              {decide}
            </>
          )
        }
      />
      {having("reopened").length > 0 && (
        <Notice tone="warning" title="The target or a file has changed">
          Each source marked as reopened must be checked against the change, and decided again, before it can
          be borrowed from.
        </Notice>
      )}
      {rows.length > 0 && <ForestPlot rows={rows} level={FOREST_LEVEL} axisLabel={forestAxis(display)} />}
      <ObservedSurvival
        title="Kaplan–Meier curves of the usable sources"
        unit={target.definition.unit}
        arms={sources.flatMap(({ name, standing }) =>
          standing.status === "usable"
            ? { label: name, role: "history" as const, arm: standing.figures }
            : [],
        )}
      />
      {sources.length === 0 ? (
        <Panel>
          <EmptyState icon={<Library aria-hidden />} title="No historical study yet">
            Add every study that was considered, also those that will not be used: a reviewer will ask why
            they were left out. {!edit && whoMay("edit")}
          </EmptyState>
          {edit && <WaysToAdd place={place} />}
        </Panel>
      ) : (
        <>
          <SourcesTable sources={sources} target={target} place={place} />
          <Balance balance={balance} action={enterBaseline} />
        </>
      )}
      {excluded.length > 0 && <Exclusions sources={excluded} place={place} />}
      <Panel
        title="Selection criteria"
        actions={
          edit && <EditCriteria projectId={project.id} selectionCriteria={project.selectionCriteria} />
        }
      >
        {project.selectionCriteria ? (
          <p className={styles.prose}>{project.selectionCriteria}</p>
        ) : (
          <Muted>
            None yet. Record how studies were searched for and chosen, to show that none was picked for its
            result.
          </Muted>
        )}
      </Panel>
    </Page>
  );
}
