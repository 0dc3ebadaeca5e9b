import { ClipboardCheck } from "lucide-react";
import { LabelBadge } from "@/features/labels/label-badge";
import { PolicyPanel } from "@/features/review/policy-panel";
import { StateBadge } from "@/features/review/state-badge";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { reviewPath, targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Split } from "@/ui/layout";
import { Link } from "@/ui/link";
import { listAddress, type Search } from "@/ui/list-address";
import { Pager } from "@/ui/pager";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { formatDay } from "@/ui/time";

export const metadata = { title: "Review" };

export default async function Reviews({
  params,
  searchParams,
}: InTarget & { searchParams: Promise<Search> }) {
  const { project, target, place } = await loadTarget(await params);
  const { projectId } = place;
  const { review } = serverCaller();
  const address = listAddress(await searchParams);
  const [{ versions, paging }, policy] = await orNotFound(
    Promise.all([review.list({ ...place, page: address.page() }), review.policy({ projectId })]),
  );
  const latest = paging.total;
  return (
    <Page>
      <PageHeader
        eyebrow={target.definition.name}
        title="Review"
        description="A version is locked when its last approver signs. The last one locked before unblinding is the plan in force."
        actions={
          latest > 0 && (
            <ButtonLink variant="primary" href={reviewPath(place, latest)}>
              Review version {latest}
            </ButtonLink>
          )
        }
      />
      <Split
        aside={
          <PolicyPanel projectId={projectId} policy={policy} mayChange={project.permissions.manageProject} />
        }
      >
        <Panel flush>
          {latest > 0 ? (
            <ListTable label="Reviews" columns={["Version", "Review", "Label"]}>
              {versions.map(({ number, note, author, createdAt, label, state, waitingFor }) => (
                <tr key={number}>
                  <th scope="row">
                    <Link href={reviewPath(place, number)}>Version {number}</Link>
                    <small>
                      {author}, {formatDay(createdAt)}
                    </small>
                    <small>{note}</small>
                  </th>
                  <td>
                    <StateBadge state={state} />
                    {waitingFor.length > 0 && <small>Waits for {waitingFor.join(", ")}</small>}
                  </td>
                  <td style={{ width: "48%" }}>
                    <LabelBadge label={label} explained />
                  </td>
                </tr>
              ))}
            </ListTable>
          ) : (
            <EmptyState
              icon={<ClipboardCheck aria-hidden />}
              title="Nothing to review yet"
              action={<ButtonLink href={targetPath(place, "analysis")}>Open the analysis</ButtonLink>}
            >
              Save a version of the analysis, then request its review here.
            </EmptyState>
          )}
          <Pager of="versions" {...paging} hrefOf={address.hrefOf()} />
        </Panel>
      </Split>
    </Page>
  );
}
