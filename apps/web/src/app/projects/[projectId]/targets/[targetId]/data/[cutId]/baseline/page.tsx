import { notFound, redirect } from "next/navigation";
import { SealedBadge } from "@/features/cuts/cut-panel";
import { PassBaseline } from "@/features/cuts/pass-baseline";
import { baselineInWords } from "@/features/evidence/baseline-words";
import { NotAllowed } from "@/features/shell/dead-ends";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { ListTable } from "@/ui/table";

export const metadata = { title: "Pass on baseline columns" };

export default async function CutBaseline({ params }: InTarget<{ cutId: string }>) {
  const { project, target, place } = await loadTarget(await params);
  const { cutId } = await params;
  const back = targetPath(place, "data");
  if (!project.permissions.passBaseline) return <NotAllowed permission="passBaseline" back={back} />;

  const [caller, at, projectId] = [serverCaller(), { ...place, cutId }, project.id];
  const cut =
    (await orNotFound(caller.cuts.list({ projectId }))).find(({ id }) => id === cutId) ?? notFound();
  if (!cut.sealed) redirect(back);
  const characteristics = await caller.cuts.characteristics(at);
  const { fileId } = (await caller.worksheets.get(at)).sheet;
  const read = fileId ? (await caller.files.get({ projectId, fileId })).job?.result : undefined;
  const columns = read && "preview" in read ? read.preview.columns : undefined;
  return (
    <Page>
      <PageHeader
        eyebrow={target.definition.name}
        title={
          <>
            Baseline of {cut.name} <SealedBadge />
          </>
        }
        description="Pass on what the team needs to compare this trial's participants with its sources'. The team names the characteristics and their categories, so no word of yours or of the file's reaches it."
        actions={<ButtonLink href={back}>Back to Data</ButtonLink>}
      />
      <Panel flush>
        {!columns ? (
          <EmptyState
            title="No file is ready for this target"
            action={
              <ButtonLink href={targetPath(place, `data/${cutId}/harmonize`)}>Files and steps</ButtonLink>
            }
          >
            Choose the cut's main file first.
          </EmptyState>
        ) : characteristics.length === 0 ? (
          <EmptyState title="The team has named no characteristic yet">
            They appear here once an analyst has given a source's baseline on Evidence.
          </EmptyState>
        ) : (
          <ListTable
            label="Baseline characteristics"
            columns={["Characteristic", "What the team sees"]}
            actions
          >
            {characteristics.map((wanted) => (
              <tr key={wanted.name}>
                <th scope="row">
                  {wanted.name}
                  <small>{wanted.kind === "mean" ? "Mean and SD" : wanted.categories.join(", ")}</small>
                </th>
                <td>{wanted.passed ? baselineInWords(wanted.passed) : "Nothing yet"}</td>
                <td>
                  <PassBaseline {...{ at, wanted, columns }} />
                </td>
              </tr>
            ))}
          </ListTable>
        )}
      </Panel>
    </Page>
  );
}
