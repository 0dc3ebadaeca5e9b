import { isPostHoc } from "@priorwork/domain/blinding";
import { conclusion } from "@priorwork/domain/scenarios";
import { methodInWords } from "@priorwork/domain/wording";
import type { RouterOutputs } from "@/server/router";
import { ButtonLink } from "@/ui/button";
import { Muted, Row } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Badge, Notice } from "@/ui/status";
import { Time } from "@/ui/time";
import { ResultSummary } from "../editor/results/result-summary";
import { sensitivityPath } from "../sensitivity/address";
import { type TargetPlace, targetPath } from "../shell/paths";
import { measureInWords, rankInWords } from "../targets/target-facts";
import styles from "./overview.module.css";

type Overview = RouterOutputs["projects"]["overview"];
type Progress = Overview["targets"][number];

function Headline({
  place,
  headline,
  unblindedAt,
}: {
  place: TargetPlace;
  headline: NonNullable<Progress["headline"]>;
  unblindedAt?: Date;
}) {
  const { version, cut, result, measure, plan, summary, savedBlind } = headline;
  return (
    <>
      <Row>
        <Badge>Version {version.number}</Badge>
        <Badge>{cut ? `Data cut: ${cut.name}` : "Prior only"}</Badge>
        {cut?.sealed && <Badge tone="accent">Sealed: custodians only</Badge>}
        {cut?.superseded && <Badge tone="warning">The cut has been corrected since</Badge>}
        {isPostHoc(version.createdAt, unblindedAt) && (
          <Badge tone="warning">Post hoc: saved after unblinding</Badge>
        )}
      </Row>
      {result.decision && (
        <p>
          <strong>
            {conclusion({ plan, summary, display: { ...measure, percent: true }, planned: savedBlind })}
          </strong>{" "}
          <Link href={sensitivityPath(place, version.number, headline.id)}>See the scenarios</Link>
        </p>
      )}
      <div className={styles.result}>
        <ResultSummary result={result} display={measure} />
      </div>
      {result.warnings.map(({ message }) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
      <Muted>
        {methodInWords(result.model, measure)} Saved by {version.author}, <Time at={version.createdAt} />.
      </Muted>
    </>
  );
}

export function TargetResult({ project, target }: { project: Overview["project"]; target: Progress }) {
  const { id: targetId, definition, rank, headline, versionIsOutdated, usableSources } = target;
  const place = { projectId: project.id, targetId };
  const path = targetPath(place, headline ? `analysis/versions/${headline.version.number}` : "evidence");
  return (
    <Panel
      title={
        <>
          {definition.name} <Badge tone={rank === 1 ? "accent" : "neutral"}>{rankInWords(rank)}</Badge>
        </>
      }
      description={measureInWords(definition)}
      actions={
        <ButtonLink size="sm" href={path}>
          {headline ? `Version ${headline.version.number} in full` : "See its evidence"}
        </ButtonLink>
      }
    >
      {versionIsOutdated && (
        <Notice tone="warning">The target or a source has changed since this version was saved.</Notice>
      )}
      {headline ? (
        <Headline place={place} headline={headline} unblindedAt={project.unblinding?.at} />
      ) : (
        <Muted>
          No result yet.{" "}
          {usableSources > 0
            ? "Choose a prior and save a version"
            : "Add a source, decide on it and save a version"}
          , and its result will stand here beside the one without borrowing.
        </Muted>
      )}
    </Panel>
  );
}
