import { type DesignSubject, viewOf } from "@priorwork/domain/design";
import { type ReactNode } from "react";
import { usePercent } from "../editor/use-percent";
import { Captioned, EstimationCharts } from "./charts";
import styles from "./design.module.css";
import { Fading, FurtherFigures, LeadingFigures } from "./figures";
import { Solvers } from "./solvers";
import { type Evaluation, useEvaluated } from "./use-evaluated";
import { Working } from "./working";

function LiveEstimation({ subject, percent }: { subject: DesignSubject; percent: boolean }) {
  const work = useEvaluated({ subject, estimation: true });
  const { done } = work;
  return (
    <>
      <Working what="bias, error and coverage" work={work} />
      {done && (
        <Fading work={work}>
          <EstimationCharts view={viewOf(done.request.subject, done.value, percent)} />
        </Fading>
      )}
    </>
  );
}

type LiveFiguresProps = {
  work: Evaluation;
  caption: string;
  /** Why the form describes no design just now. */
  obstacle: ReactNode;
};

/** The figures of the last design that could be computed. */
export function LiveFigures({ work, caption, obstacle }: LiveFiguresProps) {
  const [percent, setPercent] = usePercent();
  const { done, isStale } = work;
  const trouble = obstacle || <Working what="the design" work={work} />;
  if (!done) return <div className={styles.waiting}>{trouble}</div>;
  const { subject } = done.request;
  const view = viewOf(subject, done.value, percent);
  return (
    <Captioned caption={caption}>
      <div className={styles.trouble}>{trouble}</div>
      <Fading work={work}>
        <LeadingFigures view={view} caption={caption} onPercentChange={setPercent} />
        <Solvers
          subject={subject}
          display={view.display}
          nominal={done.value.drift?.nominal ?? 0}
          stale={isStale}
        />
        <FurtherFigures view={view} />
      </Fading>
      {subject.design.estimation && <LiveEstimation subject={subject} percent={percent} />}
    </Captioned>
  );
}
