import { termFor } from "@priorwork/domain/glossary";
import {
  borrowedAcrossOutcomesInWords,
  borrowingFindings,
  CONFLICT_CAVEAT,
  conflictFindings,
  type Finding,
  isConstantBorrowing,
  methodInWords,
  notesInWords,
  otherPriorsInWords,
  priorImplications,
  successRuleInWords,
  thresholdFindings,
} from "@priorwork/domain/wording";
import type { Warning } from "@priorwork/stats/schema";
import { memo } from "react";
import { Help } from "@/ui/help";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { FittedMixture } from "./fitted-mixture";
import { BorrowedPlot, EstimatesPlot, PredictivePlot, type View } from "./plots";
import styles from "./results.module.css";
import { IntervalFigures, Proportionality, SurvivalFigures } from "./survival-panels";

export function Sentences({ title, sentences }: { title: string; sentences: string[] }) {
  if (sentences.length === 0) return null;
  return (
    <Panel title={title} aria-label={title}>
      <div className={styles.sentences}>
        {sentences.map((sentence, index) => (
          <p key={index}>{sentence}</p>
        ))}
      </div>
    </Panel>
  );
}

export function Findings({
  title,
  findings,
  caveat,
}: {
  title: string;
  findings: Finding[];
  caveat?: string;
}) {
  if (findings.length === 0) return null;
  return (
    <Panel title={title} aria-label={title} flush>
      <dl className={styles.findings}>
        {findings.map((finding, index) => (
          <div key={index}>
            <dt>
              {finding.term}
              {termFor(finding.term) !== termFor(title) && <Help on={finding.term} />}
            </dt>
            <dd data-numeric>{finding.value}</dd>
            {finding.caveat && <dd className={styles.caveat}>{finding.caveat}</dd>}
          </div>
        ))}
      </dl>
      {caveat && <p className={styles.caveat}>{caveat}</p>}
    </Panel>
  );
}

export const Warnings = ({ warnings }: { warnings: Warning[] }) =>
  warnings.map(({ code, message }, index) => (
    <Notice key={code + index} tone={code === "notConverged" ? "danger" : "warning"}>
      {message}
    </Notice>
  ));

export const Agreement = ({ result }: View) => (
  <Findings title="Agreement with the history" findings={conflictFindings(result)} caveat={CONFLICT_CAVEAT} />
);

/** An amount that no outcome moves has no plot, and is only stated. */
function constantBorrowing({ result, display }: View): string[] {
  const borrowed = result.curves?.borrowed;
  const sentence =
    borrowed && isConstantBorrowing(borrowed) && borrowedAcrossOutcomesInWords(result, display);
  return sentence ? [sentence] : [];
}

/** Everything below the leading plots. */
export const Details = memo(function Details({ view }: { view: View }) {
  const { result, display } = view;
  const { model } = result;
  const rule = model.success ? [successRuleInWords(model.success, display)] : [];
  return (
    <>
      <Warnings warnings={result.warnings} />
      <SurvivalFigures {...view} />
      <Proportionality {...view} />
      <div className={styles.pair}>
        <Sentences
          title="What the prior implies"
          sentences={[...priorImplications(result, display), ...constantBorrowing(view)]}
        />
        <Findings title="How much is borrowed" findings={borrowingFindings(result, display)} />
      </div>
      <Findings title="Other thresholds" findings={thresholdFindings(result, display)} />
      <div className={styles.pair}>
        <PredictivePlot {...view} />
        <Agreement {...view} />
      </div>
      <BorrowedPlot {...view} />
      <EstimatesPlot {...view} />
      <IntervalFigures {...view} />
      <FittedMixture {...view} />
      <div className={styles.pair}>
        <Sentences
          title="The model in words"
          sentences={[methodInWords(model, display), ...otherPriorsInWords(model, display), ...rule]}
        />
        <Sentences title="Notes on the figures" sentences={notesInWords(result)} />
      </div>
    </>
  );
});
