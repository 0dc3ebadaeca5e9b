import type { ReactNode } from "react";
import { Link } from "@/ui/link";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Table } from "@/ui/table";
import { Time } from "@/ui/time";
import { LabelBadge } from "../labels/label-badge";
import { reviewPath, type TargetPlace, targetPath } from "../shell/paths";
import type { EditorData } from "./use-saved-draft";

export const versionPath = (place: TargetPlace, number: number, runId?: string) =>
  targetPath(place, `analysis/versions/${number}${runId ? `?run=${runId}` : ""}`);

export type VersionListProps = {
  place: TargetPlace;
  versions: EditorData["versions"];
  shown?: number;
};

export function VersionList({
  place,
  versions,
  shown,
  children,
}: VersionListProps & { children: ReactNode }) {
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
              <th scope="col">Label</th>
              <th scope="col">What changed</th>
              <th scope="col">Saved</th>
              <th scope="col">
                <span className="visually-hidden">Review</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {versions.map(({ number, note, author, createdAt, label }) => (
              <tr key={number}>
                <th scope="row" data-fit>
                  <Link
                    href={versionPath(place, number)}
                    aria-current={number === shown ? "page" : undefined}
                  >
                    Version {number}
                  </Link>
                </th>
                <td data-fit>
                  <LabelBadge label={label} />
                </td>
                <td>{note}</td>
                <td>
                  <Time at={createdAt} />
                  <small>{author}</small>
                </td>
                <td data-fit>
                  <Link href={reviewPath(place, number)} aria-label={`Review of version ${number}`}>
                    Review
                  </Link>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {children}
    </Panel>
  );
}
