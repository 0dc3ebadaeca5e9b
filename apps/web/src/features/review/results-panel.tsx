import { conclusion } from "@priorwork/domain/scenarios";
import { cutKey, cutName } from "@priorwork/domain/compare";
import { cutCaption, inPercent } from "@priorwork/domain/wording";
import { ButtonLink } from "@/ui/button";
import { Panel } from "@/ui/panel";
import { comparePath } from "../compare/address";
import { AdjustedBrief } from "../covariates/adjusted-brief";
import { ResultSummary } from "../editor/results/result-summary";
import { LabelBadge } from "../labels/label-badge";
import { captionIn, labelIn } from "../labels/of-analysis";
import { isPlanned } from "../labels/wording";
import { sensitivityPath } from "../sensitivity/address";
import { ResultSignatures } from "./result-signatures";
import type { UnderReview } from "./types";

/** The version's results on the trial's outcomes, each to be signed on its own. */
export function ResultPanels({ since, ...under }: UnderReview & { since?: number }) {
  const { place, version } = under;
  const display = inPercent(version.context.measure);
  return version.runs
    .filter(({ cut }) => cut)
    .map((run) => (
      <Panel
        key={run.id}
        aria-label={`Result on ${cutName(run.cut)}`}
        title={`Result on ${cutName(run.cut)}`}
        actions={
          <>
            {since && (
              <ButtonLink
                size="sm"
                href={comparePath(place, { versions: [since, version.number], cuts: [cutKey(run.cut)] })}
              >
                Compare with version {since}
              </ButtonLink>
            )}
            <ButtonLink size="sm" href={sensitivityPath(place, version.number, run.id)}>
              See the scenarios
            </ButtonLink>
          </>
        }
      >
        <p>
          Primary analysis: <LabelBadge label={labelIn(run.labels)} explained />
        </p>
        <p>
          <strong>
            {conclusion({
              plan: version.plan,
              summary: run.summary,
              display,
              planned: isPlanned(run.labels.label),
            })}
          </strong>
        </p>
        <ResultSummary result={run.result} display={display} />
        <AdjustedBrief
          result={run.result}
          display={display}
          caption={`${captionIn(`Version ${version.number}`, run.labels)}. ${cutCaption(run.cut)}`}
        />
        <ResultSignatures {...under} run={run} />
      </Panel>
    ));
}
