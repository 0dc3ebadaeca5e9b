import { currentArms } from "@priorwork/domain/plan";
import { CORRECTION_REASON_LABELS } from "@priorwork/domain/records";
import { armInWords, capitalize } from "@priorwork/domain/wording";
import { Lock } from "lucide-react";
import type { RouterOutputs } from "@/server/router";
import { ButtonLink } from "@/ui/button";
import { Panel } from "@/ui/panel";
import { Badge, EmptyState, Notice } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { formatDay, Time } from "@/ui/time";
import type { Project, Target } from "../shell/load";
import { targetPath } from "../shell/paths";
import { ReleaseCut } from "./release-cut";

export type Cut = RouterOutputs["cuts"]["list"][number];

function Revisions({ cut, target: { id, definition } }: { cut: Cut; target: Target }) {
  const arms = currentArms(definition.endpoint);
  return (
    <ListTable
      label={`Figures of ${cut.name}`}
      columns={["Revision", ...arms.map((arm) => capitalize(arm)), "Data cutoff", "Entered"]}
    >
      {cut.revisions.map(({ number, outcomes, cutoffDate, correction, author, createdAt }, index) => (
        <tr key={number} style={index > 0 ? { color: "var(--text-faint)" } : undefined}>
          <th scope="row" style={{ width: "32%" }}>
            {correction ? `Correction ${number - 1}` : "As first entered"}{" "}
            {index > 0 && <Badge>Replaced</Badge>}
            {correction && (
              <small>
                {[CORRECTION_REASON_LABELS[correction.reason], correction.note].filter(Boolean).join(": ")}
              </small>
            )}
          </th>
          {arms.map((name) => {
            const arm = outcomes[id]?.current[name];
            return <td key={name}>{arm ? armInWords(arm, definition) : "None"}</td>;
          })}
          <td>{cutoffDate ? formatDay(cutoffDate) : "Not given"}</td>
          <td style={{ width: "24%" }}>
            <Time at={createdAt} />
            <small>{author}</small>
          </td>
        </tr>
      ))}
    </ListTable>
  );
}

export function CutPanel({ cut, project, target }: { cut: Cut; project: Project; target: Target }) {
  const { id: projectId, permissions, unblinding } = project;
  const correction = targetPath({ projectId, targetId: target.id }, `data/${cut.id}/correct`);
  return (
    <>
      {cut.outdatedTargetIds.includes(target.id) && (
        <Notice tone="warning" title={`“${cut.name}” was entered for an earlier definition of this target`}>
          Correct it with figures for the present one before a new version is run on it.
        </Notice>
      )}
      <Panel
        flush
        aria-label={cut.name}
        title={
          <>
            {cut.name}{" "}
            {cut.sealed && (
              <Badge tone="accent">
                <Lock aria-hidden />
                Sealed
              </Badge>
            )}
            {cut.releasedAt && <Badge>Released {formatDay(cut.releasedAt)}</Badge>}
          </>
        }
        description={cut.sealed && cut.readable && "Only custodians can see these figures."}
        actions={
          <>
            {cut.readable && permissions.enterOutcomes && (
              <ButtonLink size="sm" href={correction}>
                Correct
              </ButtonLink>
            )}
            {cut.sealed && permissions.releaseOutcomes && (
              <ReleaseCut projectId={projectId} cutId={cut.id} name={cut.name} blind={!unblinding} />
            )}
          </>
        }
      >
        {cut.readable ? (
          <Revisions cut={cut} target={target} />
        ) : (
          <EmptyState title="Held by the custodian">
            Entered on {formatDay(cut.createdAt)}. Nothing derived from it reaches the team until a lead
            releases it. {!unblinding && "Settle the plan first."}
          </EmptyState>
        )}
      </Panel>
    </>
  );
}
