import { relianceInWords } from "@priorwork/domain/compare";
import { conclusion, NO_BORROWING_ID, PRIMARY_ID, scenarioTable } from "@priorwork/domain/scenarios";
import {
  beforeAdjustmentInWords,
  inPercent,
  isAdjusted,
  mediansInWords,
  methodInWords,
} from "@priorwork/domain/wording";
import { contrastChart, parameterChart } from "@priorwork/report/charts";
import { isSurvival } from "@priorwork/stats/schema";
import { CurveChart } from "@/ui/charts/curve-chart";
import { Footnote } from "@/ui/charts/footnote";
import { Facts, Muted, Row, Stack } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Badge, Notice } from "@/ui/status";
import { ResultSummary } from "../editor/results/result-summary";
import { LabelBadge } from "../labels/label-badge";
import { labelIn } from "../labels/of-analysis";
import { isPlanned, labelInFull } from "../labels/wording";
import { sensitivityPath } from "../sensitivity/address";
import type { TargetPlace } from "../shell/paths";
import { AFTER_UNBLINDING } from "./after-unblinding";
import styles from "./overview.module.css";
import { resultLine } from "./result-line";
import type { Progress, Standing } from "./types";

type Shown = NonNullable<Progress["headline"]>;

function FirstResult({ plan, measure, result, firstResult }: Shown) {
  if (!firstResult) return null;
  const { rows } = scenarioTable(plan, firstResult.summary, inPercent(measure));
  const [primary, alone] = [PRIMARY_ID, NO_BORROWING_ID].map((key) => rows.find(({ id }) => id === key));
  const differs = result.decision && primary?.met === !result.decision.met;
  return (
    <>
      {differs && <span className={styles.differs}>The correction changed the verdict. </span>}
      {primary && `The first result was ${resultLine(primary)}.`}
      {alone && ` Without borrowing: ${resultLine(alone)}.`}
    </>
  );
}

type HeadlineProps = { place: TargetPlace; headline: Shown; standing?: Standing };

/** The verdict, the figures behind it, how far it rests on the borrowing, and what has been tried since. */
export function Headline({ place, headline, standing }: HeadlineProps) {
  const { version, cut, result, measure, plan, summary, labels, firstResult } = headline;
  const label = labelIn(labels);
  const verdict = relianceInWords(result);
  const display = inPercent(measure);
  // Where the effect itself is borrowed, there are no arms to contrast.
  const chart = cut && (measure.endpoint === "effect" ? parameterChart : contrastChart)({ result, display });
  return (
    <>
      <Stack gap={2}>
        <Row>
          <LabelBadge label={label} />
          <Muted>
            Version {version.number} · {cut ? `Data cut: ${cut.name}` : "Prior only"}
          </Muted>
          {cut?.sealed && <Badge tone="accent">Sealed: custodians only</Badge>}
          {cut?.superseded && <Badge tone="warning">The cut has been corrected since</Badge>}
        </Row>
        {verdict && <p className={styles.verdict}>{verdict}</p>}
      </Stack>
      <div className={styles.result}>
        {chart && (
          <Footnote
            value={`Version ${version.number}, on “${cut?.name}”${cut?.sealed ? ", which is sealed" : ""}. ${labelInFull("Primary analysis", label)}`}
          >
            <CurveChart {...chart} />
          </Footnote>
        )}
        <ResultSummary result={result} display={display} />
      </div>
      {result.warnings.map(({ message }) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
      <Facts
        rows={[
          [
            "How firmly",
            result.decision && (
              <>
                {conclusion({ plan, summary, display, planned: isPlanned(labels.label) })}{" "}
                <Link href={sensitivityPath(place, version.number, headline.id)}>See the scenarios</Link>
              </>
            ),
          ],
          [
            "Borrowing",
            [
              methodInWords(plan.model.regression ? plan.model : result.model, measure),
              isAdjusted(plan.model) && !result.regression && beforeAdjustmentInWords(plan.model, measure),
            ]
              .filter(Boolean)
              .join(" "),
          ],
          ["Survival", isSurvival(result) && result.treatment && mediansInWords(result, measure)],
          ["Standing", label.reason],
          ["Before correction", firstResult && <FirstResult {...headline} />],
          [
            "After unblinding",
            standing && (cut !== null || standing.versions > 0) && (
              <>
                <span className={standing.differing > 0 ? styles.differs : undefined}>
                  {standing.sentence}
                </span>{" "}
                {standing.versions > 0 && <a href={`#${AFTER_UNBLINDING}`}>See who decided what, and why</a>}
              </>
            ),
          ],
        ]}
      />
    </>
  );
}
