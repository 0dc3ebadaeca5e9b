import { currentArms } from "@priorwork/domain/plan";
import { CORRECTION_REASON_LABELS } from "@priorwork/domain/records";
import { armInWords, capitalize } from "@priorwork/domain/wording";
import { Lock } from "lucide-react";
import type { RouterOutputs } from "@/server/router";
import { ButtonLink } from "@/ui/button";
import { Disclosure } from "@/ui/disclosure";
import { Muted } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Badge, EmptyState, Notice } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { formatDay, Time } from "@/ui/time";
import { DerivationRecord } from "../evidence/derivation";
import { IntervalsRecord } from "../evidence/intervals-record";
import { ObservedSurvival } from "../evidence/observed-survival";
import { Signatures } from "../review/signatures";
import type { Project, Target } from "../shell/load";
import { targetPath } from "../shell/paths";
import styles from "./cuts.module.css";
import { ReleaseCut } from "./release-cut";

export type Cut = RouterOutputs["cuts"]["list"][number];

export const SealedBadge = () => (
  <Badge tone="accent">
    <Lock aria-hidden />
    Sealed
  </Badge>
);

function Revisions({ cut, target: { id, definition } }: { cut: Cut; target: Target }) {
  const arms = currentArms(definition.endpoint);
  return (
    <ListTable
      label={`Figures of ${cut.name}`}
      columns={["Revision", ...arms.map((arm) => capitalize(arm)), "Data cutoff", "Entered"]}
    >
      {cut.revisions.map(({ number, outcomes, cutoffDate, correction, author, createdAt }, index) => (
        <tr key={number} style={index > 0 ? { color: "var(--text-faint)" } : undefined}>
          <th scope="row" style={{ width: definition.endpoint === "timeToEvent" ? "18%" : "32%" }}>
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
          <td style={{ whiteSpace: "nowrap" }}>{cutoffDate ? formatDay(cutoffDate) : "Not given"}</td>
          <td style={{ width: "20%" }}>
            <Time at={createdAt} />
            <small>{author}</small>
          </td>
        </tr>
      ))}
    </ListTable>
  );
}

function SealedWork({ cut: { name, sealed, work } }: { cut: Cut }) {
  return (
    <div className={styles.derivation}>
      <Disclosure
        summary={sealed ? "Work under seal, which the team sees at the release" : "Work while it was sealed"}
      >
        <ListTable label={`Work on ${name} under seal`} columns={["When", "What"]}>
          {work.map(({ at, sentence, times }, index) => (
            <tr key={index}>
              <td className={styles.when}>
                <Time at={at} />
              </td>
              <td>
                {sentence} {times > 1 && <Badge>{times} times</Badge>}
              </td>
            </tr>
          ))}
        </ListTable>
      </Disclosure>
    </div>
  );
}

export function CutPanel({ cut, project, target }: { cut: Cut; project: Project; target: Target }) {
  const { id: projectId, permissions, unblinding } = project;
  const pathOf = (page: string) => targetPath({ projectId, targetId: target.id }, `data/${cut.id}/${page}`);
  const entered = cut.revisions[0]?.outcomes[target.id];
  const isPending = cut.files.length > 0 && !entered;
  return (
    <>
      {cut.outdatedTargetIds.includes(target.id) && (
        <Notice tone="warning" title={`“${cut.name}” was entered for an earlier definition of this target`}>
          Correct it with figures for the present one before a new version is run on it.
        </Notice>
      )}
      {cut.doubleCounted
        .filter(({ targetId }) => targetId === target.id)
        .map(({ otherId, cause, reason }) => (
          <Notice key={otherId} tone="danger" title={`“${cut.name}” overlaps with a source`}>
            {reason}{" "}
            {cause === "file"
              ? "If this cut has the wrong file, replace it under Files and steps."
              : "If this cut holds the wrong people, correct it. Otherwise the source must leave them out."}
          </Notice>
        ))}
      <Panel
        flush
        aria-label={cut.name}
        title={
          <>
            {cut.name} {cut.sealed && <SealedBadge />}
            {cut.releasedAt && <Badge>Released {formatDay(cut.releasedAt)}</Badge>}
          </>
        }
        description={cut.sealed && cut.readable && "Only custodians can see these figures."}
        actions={
          <>
            {cut.files.length > 0 && permissions.seeRecords && (
              <ButtonLink
                size="sm"
                variant={isPending && permissions.enterOutcomes ? "primary" : "secondary"}
                href={pathOf("harmonize")}
              >
                Files and steps
              </ButtonLink>
            )}
            {cut.sealed && cut.files.length > 0 && permissions.passBaseline && (
              <ButtonLink size="sm" href={pathOf("baseline")}>
                Pass on baseline
              </ButtonLink>
            )}
            {cut.revisions.length > 0 && permissions.enterOutcomes && (
              <ButtonLink size="sm" href={pathOf(entered?.records ? "harmonize" : "correct")}>
                Correct
              </ButtonLink>
            )}
            {cut.sealed && permissions.releaseOutcomes && <ReleaseCut projectId={projectId} cutId={cut.id} />}
          </>
        }
      >
        {cut.revisions.length > 0 && <Revisions cut={cut} target={target} />}
        {isPending && (
          <EmptyState title="No outcomes recorded for this target">
            They come from the steps on {cut.files.map(({ name }) => name).join(", ")}.
          </EmptyState>
        )}
        {Object.values(entered?.current ?? {}).some((arm) => "cuts" in arm) && (
          <div className={styles.derivation}>
            <Disclosure summary="Events and exposure by interval">
              <IntervalsRecord label="Control" arm={entered?.current.control} />
              <IntervalsRecord label="Treatment" arm={entered?.current.treatment} />
            </Disclosure>
          </div>
        )}
        {entered?.records && (
          <div className={styles.derivation}>
            <Disclosure summary="How these figures came from the files">
              <DerivationRecord records={entered.records} />
            </Disclosure>
          </div>
        )}
        {cut.signatures.length > 0 && (
          <div className={styles.derivation}>
            <Signatures projectId={projectId} of={`“${cut.name}”`} signatures={cut.signatures} />
          </div>
        )}
        {cut.work.length > 0 && <SealedWork cut={cut} />}
        {!cut.readable && (
          <EmptyState title="Held by the custodian">
            Entered on {formatDay(cut.createdAt)}. Nothing derived from its outcomes reaches the team until a
            lead releases it. {!unblinding && "Settle the plan first."}
          </EmptyState>
        )}
        {cut.passed.length > 0 && (
          <Muted className={styles.derivation}>
            Baseline passed on to the team: {cut.passed.join(", ")}.{" "}
            <Link href={targetPath({ projectId, targetId: target.id }, "evidence#balance")}>
              See the balance
            </Link>
          </Muted>
        )}
      </Panel>
      {entered && !cut.outdatedTargetIds.includes(target.id) && (
        <ObservedSurvival
          title={`${cut.name}: Kaplan–Meier curves`}
          unit={target.definition.unit}
          arms={[
            { label: "Control", role: "control", arm: entered.current.control },
            { label: "Treatment", role: "treatment", arm: entered.current.treatment },
          ]}
        />
      )}
    </>
  );
}
