"use client";

import { CHECK_LABELS, checksFor, POCOCK_CRITERIA } from "@priorwork/domain/records";
import { FileSpreadsheet } from "lucide-react";
import { useState } from "react";
import { DownloadMenu } from "@/ui/charts/download-menu";
import { tableFormats } from "@/ui/charts/table-files";
import { Checkbox } from "@/ui/inputs";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { ListTable } from "@/ui/table";
import { Threads } from "../discussion/threads";
import type { Target } from "../shell/load";
import { type TargetPlace, targetPath } from "../shell/paths";
import styles from "./evidence.module.css";
import { StandingBadge, STEPS_EDITED, VerdictMark } from "./marks";
import { decisionInWords } from "./revision-changes";
import type { Source } from "./source-entry";
import { findingsOn, sourcesAsTable } from "./sources-export";
import { isFromFile } from "./worklist";

/** With more, the table starts without their evidence. */
const READABLE_FINDINGS = 24;

const TITLE = "Sources by check";

type InPlace = { source: Source; place: TargetPlace };

function SourceName({ source, place }: InPlace) {
  return (
    <th scope="row" className={styles.name}>
      <Link href={targetPath(place, `evidence/${source.id}`)}>{source.name}</Link>{" "}
      <Threads subject="source" subjectKey={source.id} name={source.name} />
      {source.registryNumber && <small>{source.registryNumber}</small>}
      {isFromFile(source) && (
        <small>
          <FileSpreadsheet aria-hidden /> Participant file
        </small>
      )}
    </th>
  );
}

function DecisionCell({
  source: { standing, harmonization, stepsEdited },
  inFull,
}: {
  source: Source;
  inFull: boolean;
}) {
  const met = Object.values(harmonization?.pocock ?? {}).filter(({ answer }) => answer === "met").length;
  const notes = [
    stepsEdited && STEPS_EDITED,
    standing.status === "usable" && (inFull || standing.decision !== "borrow") && decisionInWords(standing),
    standing.status === "blocked" && standing.reason,
    standing.status === "paused" && harmonization?.records?.problems.map(({ title }) => title).join("; "),
    inFull && standing.status === "usable" && harmonization?.reason,
    inFull && harmonization?.pocock && `Pocock's criteria: ${met} of ${POCOCK_CRITERIA.length} met`,
  ];
  return (
    <td className={styles.decision}>
      <StandingBadge {...{ standing, stepsEdited }} />
      {notes.map((note, index) => note && <small key={index}>{note}</small>)}
    </td>
  );
}

export function SourcesTable({
  sources,
  target,
  place,
}: {
  sources: Source[];
  target: Target;
  place: TargetPlace;
}) {
  const checks = checksFor(target.definition.endpoint);
  const [inFull, setInFull] = useState(sources.length * checks.length <= READABLE_FINDINGS);
  return (
    <Panel
      title={TITLE}
      className={styles.sources}
      actions={
        <>
          <Checkbox label="Show the evidence" checked={inFull} onChange={() => setInFull(!inFull)} />
          <DownloadMenu
            title={TITLE}
            formats={tableFormats(() => sourcesAsTable(sources, target), {
              title: TITLE,
              description: `For “${target.definition.name}”.`,
            })}
          />
        </>
      }
      flush
    >
      <ListTable
        label={TITLE}
        columns={["Source", "Decision", ...checks.map((check) => CHECK_LABELS[check].label)]}
      >
        {sources.map((source) => {
          const findings = findingsOn(source, target);
          return (
            <tr key={source.id}>
              <SourceName source={source} place={place} />
              <DecisionCell source={source} inFull={inFull} />
              {checks.map((check) => (
                <td key={check} data-fit={!inFull || undefined}>
                  <VerdictMark {...findings[check]} />
                  {inFull && findings[check]?.evidence && <small>{findings[check].evidence}</small>}
                </td>
              ))}
            </tr>
          );
        })}
      </ListTable>
    </Panel>
  );
}

export function Exclusions({ sources, place }: { sources: Source[]; place: TargetPlace }) {
  return (
    <Panel title="Exclusions" className={styles.sources} flush>
      <ListTable label="Exclusions" columns={["Source", "Reason"]}>
        {sources.map((source) => (
          <tr key={source.id}>
            <SourceName source={source} place={place} />
            <td className={styles.reason}>{source.harmonization?.reason}</td>
          </tr>
        ))}
      </ListTable>
    </Panel>
  );
}
