import { checksFor, CHECK_LABELS } from "@priorwork/domain/records";
import { allChecksMatch, isRoutine } from "@priorwork/domain/review";
import { armInWords } from "@priorwork/domain/wording";
import { type Arm, formatFigure } from "@priorwork/stats/schema";
import { Disclosure } from "@/ui/disclosure";
import { Muted, Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { roleIn } from "../analysis/version-record";
import { Sentences } from "../compare/sentences";
import { Threads } from "../discussion/threads";
import { StandingBadge, VerdictMark } from "../evidence/marks";
import { changesInWords, decisionInWords } from "../evidence/revision-changes";
import { RevisionFacts } from "../evidence/revision-facts";
import { ItemRow, Reason } from "./item-row";
import styles from "./review.module.css";
import { TickTogether } from "./tick";
import type { UnderReview, Version } from "./types";

type SourceProps = { version: Version; source: Version["sources"][number]; earlier?: Version };

/** A count of events reads more easily against the plan's percentages with its own. */
const shareOf = (arm: Arm) =>
  "events" in arm && "n" in arm && !("exposure" in arm)
    ? ` (${formatFigure((100 * arm.events) / arm.n)}%)`
    : "";

function Decision({ version: { plan, context }, source, earlier }: SourceProps) {
  const { id, standing, harmonization, citation, registryNumber } = source;
  const was = earlier?.sources.find((other) => other.id === id)?.harmonization;
  const isUsable = standing.status === "usable";
  const checks = checksFor(context.measure.endpoint);
  const allMatch = harmonization && allChecksMatch(harmonization, context.measure);
  return (
    <>
      {(citation || registryNumber) && (
        <Muted>{[citation, registryNumber].filter(Boolean).join(" · ")}</Muted>
      )}
      <p>
        {harmonization && <strong>{decisionInWords(harmonization)}. </strong>}
        {isUsable &&
          `${armInWords(standing.figures, context.measure)}${shareOf(standing.figures)}. ${roleIn(plan, id)} in the primary analysis.`}
        {!isUsable && standing.status !== "excluded" && standing.reason}
      </p>
      {harmonization && (
        <>
          <Reason text={harmonization.reason} />
          {!allMatch && (
            <Row gap={4} className={styles.checks}>
              {checks.map((check) => (
                <span key={check}>
                  {CHECK_LABELS[check].label} <VerdictMark {...harmonization.findings[check]} />
                </span>
              ))}
            </Row>
          )}
          {was && was.hash !== harmonization.hash && (
            <div className={styles.revised}>
              <Sentences of={changesInWords(was, harmonization)} />
            </div>
          )}
          <Disclosure
            summary={
              allMatch ? `All ${checks.length} checks match: see the evidence` : "The evidence and steps"
            }
          >
            <RevisionFacts revision={harmonization} unit={context.measure.unit} />
          </Disclosure>
        </>
      )}
    </>
  );
}

const FEWEST_TOGETHER = 4;

export function SourceItems({ earlier, ...under }: UnderReview & { earlier?: Version }) {
  const { place, version, review } = under;
  if (version.sources.length === 0) return null;
  const itemOf = ({ id }: SourceProps["source"]) =>
    review.items.find((item) => item.kind === "harmonization" && item.sourceId === id);
  const routine = version.sources
    .filter((source) => isRoutine(source, version.context.measure))
    .flatMap((source) => itemOf(source) ?? []);
  return (
    <Panel
      aria-label="Earlier studies"
      title="Earlier studies"
      description="Does each measure the same thing, in people like this trial's? Are the exclusions fair?"
      actions={
        routine.length >= FEWEST_TOGETHER &&
        !review.whyNot.tick && (
          <TickTogether
            place={place}
            number={version.number}
            items={routine}
            label={`Reviewed: the ${routine.length} whose checks all match`}
          />
        )
      }
      flush
    >
      <ul className={styles.list}>
        {version.sources.map((source) => (
          <ItemRow
            key={source.id}
            {...under}
            id={`source-${source.id}`}
            title={
              <>
                {source.name} <StandingBadge standing={source.standing} />
              </>
            }
            item={itemOf(source)}
            threads={
              <Threads
                labelled
                subject="source"
                subjectKey={source.id}
                name={source.name}
                version={version.number}
              />
            }
          >
            <Decision {...{ version, source, earlier }} />
          </ItemRow>
        ))}
      </ul>
    </Panel>
  );
}
