import type { Measure, Plan } from "@priorwork/domain/plan";
import {
  conclusion,
  NO_BORROWING_ID,
  PRIMARY_ID,
  type RunSummary,
  scenarioTable,
} from "@priorwork/domain/scenarios";
import {
  axisLabel,
  beforeAdjustmentInWords,
  isAdjusted,
  mediansInWords,
  methodInWords,
} from "@priorwork/domain/wording";
import { isSurvival } from "@priorwork/stats/schema";
import type { RouterOutputs } from "@/server/router";
import { ButtonLink } from "@/ui/button";
import { Muted, Row } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Badge, Notice } from "@/ui/status";
import { Time } from "@/ui/time";
import { decisionText } from "../compare/wording";
import { ResultSummary } from "../editor/results/result-summary";
import { LabelBadge } from "../labels/label-badge";
import { labelIn } from "../labels/of-analysis";
import { isPlanned } from "../labels/wording";
import { StateBadge } from "../review/state-badge";
import { sensitivityPath } from "../sensitivity/address";
import { reviewPath, type TargetPlace, targetPath } from "../shell/paths";
import { measureInWords, rankInWords } from "../targets/target-facts";
import styles from "./overview.module.css";

type Overview = RouterOutputs["projects"]["overview"];
type Progress = Overview["targets"][number];

function firstResultInWords(plan: Plan, summary: RunSummary, measure: Measure): string {
  const { scale, rows } = scenarioTable(plan, summary, measure);
  const shown = rows
    .filter(({ id }) => id === PRIMARY_ID || id === NO_BORROWING_ID)
    .map(({ name, estimate, interval, met }) => {
      const decision = met === undefined ? "" : `, ${decisionText(met).toLowerCase()}`;
      return `${name}: ${estimate} (${interval})${decision}.`;
    });
  return `${axisLabel(scale)}. ${shown.join(" ")}`;
}

function Headline({ place, headline }: { place: TargetPlace; headline: NonNullable<Progress["headline"]> }) {
  const { version, cut, result, measure, plan, summary, labels, firstResult } = headline;
  return (
    <>
      <Row>
        <Badge>Version {version.number}</Badge>
        <Badge>{cut ? `Data cut: ${cut.name}` : "Prior only"}</Badge>
        {cut?.sealed && <Badge tone="accent">Sealed: custodians only</Badge>}
        {cut?.superseded && <Badge tone="warning">The cut has been corrected since</Badge>}
      </Row>
      <LabelBadge label={labelIn(labels)} explained />
      {result.decision && (
        <p>
          <strong>
            {conclusion({
              plan,
              summary,
              display: { ...measure, percent: true },
              planned: isPlanned(labels.label),
            })}
          </strong>{" "}
          <Link href={sensitivityPath(place, version.number, headline.id)}>See the scenarios</Link>
        </p>
      )}
      <div className={styles.result}>
        <ResultSummary result={result} display={measure} />
      </div>
      {isSurvival(result) && result.treatment && <p>{mediansInWords(result, measure)}</p>}
      {isAdjusted(plan.model) && !result.regression && (
        <Muted>{beforeAdjustmentInWords(plan.model, measure)}</Muted>
      )}
      {firstResult && (
        <Notice tone="warning" title="The first result, before the cut was corrected">
          {firstResultInWords(plan, firstResult.summary, measure)}
        </Notice>
      )}
      {result.warnings.map(({ message }) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
      <Muted>
        {methodInWords(plan.model.regression ? plan.model : result.model, measure)} Saved by {version.author},{" "}
        <Time at={version.createdAt} />.
      </Muted>
    </>
  );
}

export function TargetResult({ project, target }: { project: Overview["project"]; target: Progress }) {
  const { id: targetId, definition, rank, headline, latest, versionIsOutdated, usableSources } = target;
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
        <Notice tone="warning">The target or a source has changed since the latest version was saved.</Notice>
      )}
      {headline ? (
        <Headline place={place} headline={headline} />
      ) : (
        <Muted>
          No result yet.{" "}
          {usableSources > 0
            ? "Choose a prior and save a version"
            : "Add a source, decide on it and save a version"}
          , and its result will stand here beside the one without borrowing.
        </Muted>
      )}
      {latest && latest.number !== target.inForce && (
        <Row>
          <Link href={reviewPath(place, latest.number)}>The latest is version {latest.number}</Link>
          <LabelBadge label={latest.label} />
          <StateBadge state={latest.state} />
        </Row>
      )}
    </Panel>
  );
}
