import { isPostHoc } from "@priorwork/domain/blinding";
import { Link } from "@/ui/link";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { Table } from "@/ui/table";
import { Time } from "@/ui/time";
import { type TargetPlace, targetPath } from "../shell/paths";
import type { EditorData } from "./use-saved-draft";

export const versionPath = (place: TargetPlace, number: number, runId?: string) =>
  targetPath(place, `analysis/versions/${number}${runId ? `?run=${runId}` : ""}`);

export function PostHocBadge({ savedAt, unblindedAt }: { savedAt: Date; unblindedAt?: Date }) {
  return isPostHoc(savedAt, unblindedAt) && <Badge tone="warning">Post hoc: saved after unblinding</Badge>;
}

type VersionListProps = {
  place: TargetPlace;
  versions: EditorData["versions"];
  unblindedAt?: Date;
  shown?: number;
};

export function VersionList({ place, versions, unblindedAt, shown }: VersionListProps) {
  return (
    <Panel id="versions" title="Versions" flush={versions.length > 0}>
      {versions.length === 0 ? (
        <Muted>
          None yet. Saving a version fixes the plan as it stands, with its sources and its result.
        </Muted>
      ) : (
        <Table label="Versions">
          <thead>
            <tr>
              <th scope="col" data-fit>
                Version
              </th>
              <th scope="col">What changed</th>
              <th scope="col">Saved</th>
            </tr>
          </thead>
          <tbody>
            {versions.map(({ number, note, author, createdAt }) => (
              <tr key={number}>
                <th scope="row" data-fit>
                  <Link
                    href={versionPath(place, number)}
                    aria-current={number === shown ? "page" : undefined}
                  >
                    Version {number}
                  </Link>
                </th>
                <td>
                  {note} <PostHocBadge savedAt={createdAt} unblindedAt={unblindedAt} />
                </td>
                <td>
                  <Time at={createdAt} />
                  <small>{author}</small>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Panel>
  );
}
