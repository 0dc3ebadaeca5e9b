import type { Measure } from "@priorwork/domain/plan";
import { CHECK_LABELS, CHECKS, DECISION_LABELS } from "@priorwork/domain/records";
import { armInWords } from "@priorwork/domain/wording";
import type { ReactNode } from "react";
import { Disclosure } from "@/ui/disclosure";
import { Facts } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import { VerdictMark } from "./marks";
import type { Source } from "./source-entry";
import { StepsApplied } from "./steps-applied";

type Revision = NonNullable<Source["harmonization"]>;

const decisionOf = ({ decision }: Revision) => (decision ? DECISION_LABELS[decision].label : "Undecided");

function RevisionFacts({ revision, measure }: { revision: Revision; measure: Measure }) {
  const findings = CHECKS.map((check): [string, ReactNode] => {
    const finding = revision.findings[check];
    return [
      CHECK_LABELS[check].label,
      finding && (
        <>
          <VerdictMark verdict={finding.verdict} /> <div>{finding.evidence}</div>
        </>
      ),
    ];
  });
  return (
    <>
      <Facts
        rows={[
          ["Figures", revision.figures && armInWords(revision.figures, measure)],
          ...findings,
          ["Decision", decisionOf(revision)],
          ["Reason", revision.reason],
        ]}
      />
      <StepsApplied steps={revision.steps} measure={measure} />
    </>
  );
}

/** Every harmonization of a source for one target, the latest first. */
export function SourceRecord({
  history,
  measure,
  unfolded,
}: {
  history: Revision[];
  measure: Measure;
  unfolded: boolean;
}) {
  if (history.length === 0) return null;
  return (
    <Panel title="On record" description="Each saved harmonization is kept, the latest first.">
      {history.map((revision, index) => (
        <Disclosure
          key={revision.revision}
          open={unfolded && index === 0}
          summary={
            <span>
              {decisionOf(revision)} · {revision.author} · <Time at={revision.createdAt} />
            </span>
          }
        >
          <RevisionFacts revision={revision} measure={measure} />
        </Disclosure>
      ))}
    </Panel>
  );
}
