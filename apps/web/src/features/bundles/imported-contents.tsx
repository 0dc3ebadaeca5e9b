import { capitalize } from "@priorwork/domain/wording";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { Time } from "@/ui/time";
import { decisionText } from "../compare/wording";
import { LabelBadge } from "../labels/label-badge";
import { rankInWords } from "../targets/target-facts";
import { importDownloadPath, importedVersionPath } from "./paths";
import type { Imported, ImportedVersion } from "./types";

type Target = Imported["record"]["targets"][number];

export function ResultLinks({
  importId,
  rank,
  version,
}: {
  importId: string;
  rank: number;
  version: Pick<ImportedVersion["version"], "number" | "results">;
}) {
  return version.results.map(({ hash, cut, met, metAlone }) => (
    <div key={hash}>
      <Link href={importedVersionPath(importId, rank, version.number, hash)}>{resultName(cut)}</Link>{" "}
      {met !== null && (
        <small>
          {decisionText(met)}
          {metAlone !== null && `; without borrowing, ${metAlone ? "met" : "not met"}`}
        </small>
      )}
    </div>
  ));
}

export const resultName = (cut: { name: string; revision: number } | null) =>
  cut ? `${cut.name}${cut.revision > 1 ? `, revision ${cut.revision}` : ""}` : "Prior only";

export function ImportedVersions({
  importId,
  target: { name, rank, inForce, versions },
}: {
  importId: string;
  target: Target;
}) {
  return (
    <Panel
      title={name}
      description={`${rankInWords(rank)}${versions.length === 0 ? ". It has no versions." : ""}`}
      flush
    >
      {versions.length > 0 && (
        <ListTable label={`Versions of ${name}`} columns={["Version", "Label", "Results", "Saved"]}>
          {versions.toReversed().map((version) => (
            <tr key={version.number}>
              <th scope="row">
                <Link href={importedVersionPath(importId, rank, version.number)}>
                  Version {version.number}
                </Link>{" "}
                {version.number === inForce && <Badge tone="accent">Plan in force</Badge>}
                <small>{version.note}</small>
              </th>
              <td data-fit>
                <LabelBadge label={version.labels.label} brief />
              </td>
              <td data-fit>
                {version.results.length > 0 ? <ResultLinks {...{ importId, rank, version }} /> : "None"}
              </td>
              <td data-fit>
                <Time at={new Date(version.at)} />
                <small>{version.by}</small>
              </td>
            </tr>
          ))}
        </ListTable>
      )}
    </Panel>
  );
}

export function ImportedDocuments({
  importId,
  documents,
}: {
  importId: string;
  documents: Imported["record"]["documents"];
}) {
  if (documents.length === 0) return null;
  return (
    <Panel title="Documents" flush>
      <ListTable label="Documents" columns={["Document", "Format", "Stored"]}>
        {documents.toReversed().map(({ member, title, at }) => (
          <tr key={member}>
            <th scope="row">
              <a href={importDownloadPath(importId, member)} download>
                {capitalize(title)}
              </a>
            </th>
            <td data-fit>{/\.(\w+)$/.exec(member)?.[1]?.toUpperCase()}</td>
            <td data-fit>
              <Time at={new Date(at)} />
            </td>
          </tr>
        ))}
      </ListTable>
    </Panel>
  );
}
