import { Disclosure } from "@/ui/disclosure";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { Time } from "@/ui/time";
import type { Target } from "../shell/load";
import styles from "./evidence.module.css";
import { changesInWords, decisionInWords } from "./revision-changes";
import { RevisionFacts } from "./revision-facts";
import type { Source } from "./source-entry";

type Revision = NonNullable<Source["harmonization"]>;

type SourceRecordProps = { history: Revision[]; target: Target; unfolded?: boolean };

/** Every harmonization of a source for one target, the latest first. */
export function SourceRecord({ history, target, unfolded }: SourceRecordProps) {
  if (history.length === 0) return null;
  return (
    <Panel
      id="history"
      title="History of decisions"
      description="Each save is kept as a version, the latest first."
      flush
    >
      <ol className={styles.history} aria-label="History of decisions">
        {history.map((revision, index) => {
          const earlier = history[index + 1];
          return (
            <li key={revision.revision}>
              <div>
                <h3>Version {revision.revision}</h3>
                <Muted>{revision.author}</Muted>
                <Muted>
                  <Time at={revision.createdAt} />
                </Muted>
              </div>
              <div>
                <p>
                  <strong>{decisionInWords(revision)}</strong> {index === 0 && <Badge>Latest</Badge>}
                </p>
                {revision.reason && <p className={styles.prose}>{revision.reason}</p>}
                {earlier && (
                  <ul aria-label={`Changes since version ${earlier.revision}`}>
                    {changesInWords(earlier, revision).map((change, line) => (
                      <li key={line}>{change}</li>
                    ))}
                  </ul>
                )}
                <Disclosure summary="Full record" open={unfolded && index === 0}>
                  <RevisionFacts
                    revision={revision}
                    unit={revision.targetHash === target.substanceHash ? target.definition.unit : ""}
                  />
                  <code className={styles.hash}>Content hash {revision.hash}</code>
                </Disclosure>
              </div>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
