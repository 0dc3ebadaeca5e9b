import { ButtonLink } from "@/ui/button";
import { Muted, Row } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Badge, Notice } from "@/ui/status";
import { versionPath } from "../analysis/version-list";
import { LabelBadge } from "../labels/label-badge";
import { StateBadge } from "../review/state-badge";
import { reviewPath, targetPath } from "../shell/paths";
import { measureInWords, rankInWords } from "../targets/target-facts";
import { Headline } from "./headline";
import type { Progress, Standing } from "./types";

type TargetResultProps = { projectId: string; target: Progress; standing?: Standing };

export const anchorOf = ({ rank }: Progress) => `target-${rank}`;

export function TargetResult({ projectId, target, standing }: TargetResultProps) {
  const { id: targetId, definition, rank, headline, latest, versionIsOutdated, usableSources } = target;
  const place = { projectId, targetId };
  const actions = headline ? (
    <>
      <ButtonLink size="sm" href={versionPath(place, headline.version.number)}>
        Version {headline.version.number} in full
      </ButtonLink>
      {headline.cut && (
        <ButtonLink size="sm" href={targetPath(place, `report?document=report&cut=${headline.cut.id}`)}>
          Results report
        </ButtonLink>
      )}
    </>
  ) : (
    <ButtonLink size="sm" href={targetPath(place, "evidence")}>
      See its evidence
    </ButtonLink>
  );
  return (
    <Panel
      id={anchorOf(target)}
      title={
        <>
          {definition.name} <Badge tone={rank === 1 ? "accent" : "neutral"}>{rankInWords(rank)}</Badge>
        </>
      }
      description={measureInWords(definition)}
      actions={actions}
    >
      {versionIsOutdated && (
        <Notice tone="warning">The target or a source has changed since the latest version was saved.</Notice>
      )}
      {headline ? (
        <Headline {...{ place, headline, standing }} />
      ) : latest ? (
        <Muted>
          Version {target.inForce ?? latest.number} has no result yet.{" "}
          <Link href={versionPath(place, target.inForce ?? latest.number)}>
            See whether its run is under way or has failed
          </Link>
        </Muted>
      ) : (
        <Muted>
          No result yet.{" "}
          {usableSources > 0
            ? "Choose a prior and save a version"
            : "Add a source, decide on it and save a version"}
          , and its result will stand here beside the one without borrowing.
        </Muted>
      )}
      {latest && latest.number !== target.inForce && !standing?.versions && (
        <Row>
          <Link href={reviewPath(place, latest.number)}>
            {latest.number === headline?.version.number
              ? "Its review"
              : `The latest is version ${latest.number}`}
          </Link>
          {latest.number !== headline?.version.number && <LabelBadge label={latest.label} />}
          <StateBadge state={latest.state} />
        </Row>
      )}
    </Panel>
  );
}
