import { type Briefing, type Consequence, riskOf } from "@priorwork/domain/briefing";
import { Help, WithHelp } from "@/ui/help";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { storedDesign } from "../design/stored";
import styles from "./gist.module.css";
import type { Version } from "./types";

type PointProps = { title: string; help: string; point?: Consequence; since?: number; more?: string };

function Point({ title, help, point, since, more }: PointProps) {
  return (
    <div className={styles.point}>
      <div>
        <WithHelp on={help}>
          <h3>{title}</h3>
        </WithHelp>
        {point && (
          <>
            <p className={styles.figure}>{point.now}</p>
            <Muted>{point.term}</Muted>
            {point.was && (
              <p className={styles.was} data-moved={point.was !== point.now}>
                {point.was === point.now
                  ? `As in version ${since}`
                  : `Version ${since}: ${point.was.replace(/^./, (first) => first.toLowerCase())}`}
              </p>
            )}
          </>
        )}
      </div>
      <div className={styles.words}>
        {point && <p>{point.meaning}</p>}
        {more && <p>{more}</p>}
      </div>
    </div>
  );
}

function designOf(version?: Version) {
  const view = version && storedDesign(version);
  return typeof view === "string" ? undefined : view;
}

type GistProps = { version: Version; earlier?: Version; briefing: Briefing };

/** What a signer must know, before any of the detail. */
export function Gist({ version, earlier, briefing: { gist, isPaired, warnings } }: GistProps) {
  const { outcome, cutoff, population } = version.target.definition;
  const design = designOf(version);
  const risk = design && riskOf(design, isPaired ? designOf(earlier) : undefined);
  const since = earlier?.number;
  const unknown = `The chance of a false success ${version.plan.design ? "is not available" : "has not been worked out: the plan has no design"}.`;
  return (
    <Panel
      aria-label="In plain words"
      title="In plain words"
      description={[outcome, cutoff, population].filter(Boolean).join(" · ")}
    >
      {gist ? (
        <>
          <Point title="What is assumed" help="Prior" point={gist.assumed} since={since} />
          <Point title="How much it counts" help="Effective sample size" point={gist.worth} since={since} />
          <Point
            title="If the history is wrong"
            help={risk ? "Type I error" : "Prior–data conflict"}
            point={risk ?? gist.pull}
            since={since}
            more={risk ? gist.pull?.meaning : unknown}
          />
        </>
      ) : (
        <p>
          Nothing is borrowed from earlier studies: this trial is analysed by itself.{" "}
          <Help on="No borrowing" />
        </p>
      )}
      {warnings.map((message) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
    </Panel>
  );
}
