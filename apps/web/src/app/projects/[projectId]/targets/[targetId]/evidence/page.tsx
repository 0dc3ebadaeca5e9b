import { whoMay } from "@priorwork/domain/access";
import { axisLabel, borrowedScale } from "@priorwork/domain/wording";
import { ArrowRight, Library } from "lucide-react";
import { EditCriteria } from "@/features/evidence/edit-criteria";
import styles from "@/features/evidence/evidence.module.css";
import { ForestPlot } from "@/features/evidence/forest-plot";
import { FOREST_LEVEL, forestRows } from "@/features/evidence/forest-rows";
import { SourceName, SourcesTable } from "@/features/evidence/sources-table";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Muted, Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";
import { ListTable } from "@/ui/table";

export const metadata = { title: "Evidence" };

export default async function Evidence({ params }: InTarget) {
  const { project, target, place } = await loadTarget(await params);
  const sources = await orNotFound(serverCaller().sources.list(place));
  const having = (status: string) => sources.filter(({ standing }) => standing.status === status);
  const [usable, excluded] = [having("usable"), having("excluded")];
  const open = sources.length - usable.length - excluded.length;
  const rows = forestRows(sources, target);
  const { edit } = project.permissions;

  const add = edit && (
    <ButtonLink
      href={targetPath(place, "evidence/new")}
      variant={usable.length > 0 ? "secondary" : "primary"}
    >
      Add a source
    </ButtonLink>
  );
  const onward = edit && usable.length > 0 && (
    <ButtonLink href={targetPath(place, "analysis")} variant="primary">
      Choose the prior
      <ArrowRight aria-hidden />
    </ButtonLink>
  );

  return (
    <Page>
      <PageHeader
        eyebrow={target.definition.name}
        title="Evidence"
        description={
          sources.length > 0 &&
          `${sources.length} considered: ${usable.length} usable, ${excluded.length} excluded, ${open} open.`
        }
        actions={
          sources.length > 0 && (
            <>
              {add}
              {onward}
            </>
          )
        }
      />
      {having("reopened").length > 0 && (
        <Notice tone="warning" title="The target has changed">
          Each source marked as reopened must be checked against the new definition, and decided again, before
          it can be borrowed from.
        </Notice>
      )}
      {rows.length > 0 && (
        <ForestPlot
          rows={rows}
          level={FOREST_LEVEL}
          axisLabel={axisLabel(borrowedScale(target.definition))}
        />
      )}
      {sources.length === 0 ? (
        <Panel>
          <EmptyState icon={<Library aria-hidden />} title="No historical study yet" action={add}>
            Add every study that was considered, also those that will not be used: a reviewer will ask why
            they were left out. {!edit && whoMay("edit")}
          </EmptyState>
        </Panel>
      ) : (
        <Panel title="Sources by check" flush>
          <SourcesTable sources={sources} target={target} place={place} />
        </Panel>
      )}
      {excluded.length > 0 && (
        <Panel title="Exclusions" flush>
          <ListTable label="Exclusions" columns={["Source", "Reason"]}>
            {excluded.map((source) => (
              <tr key={source.id}>
                <SourceName source={source} place={place} />
                <td className={styles.reason}>{source.harmonization?.reason}</td>
              </tr>
            ))}
          </ListTable>
        </Panel>
      )}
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
