import { toAnalysis } from "@priorwork/domain/plan";
import { AXIS_NAMES, inPercent } from "@priorwork/domain/wording";
import { Notice } from "@/ui/status";
import { Computing, Part } from "./layout";
import { MapSection } from "./map-section";
import styles from "./sensitivity.module.css";
import type { Figures, Subject } from "./subject";
import { TippingChart } from "./tipping-chart";
import { useRanges } from "./workers";

type SweepsProps = { subject: Subject; figures: Figures; hypothetical: boolean };

/** The primary analysis's tipping curves and its map. They need a decision to test. */
export function Sweeps({ subject, figures: { curves, summary }, hypothetical }: SweepsProps) {
  const { plan, current, caption } = subject;
  const analysis = toAnalysis(plan, subject.context, current);
  const context = {
    display: inPercent(subject.context.measure),
    centre: summary.centre ?? null,
    borrowing: plan.model.borrowing,
  };
  const { done, problems } = useRanges(plan.model.regression ? undefined : analysis);
  const untraced = summary.tipping.filter((tipping) => "reason" in tipping);
  return (
    <>
      <Part
        title="Tipping points"
        lead="How far one setting of the primary analysis can move before the decision changes."
      >
        {summary.tipping.length === 0 && plan.model.borrowing.method === "none" && (
          <Notice>The primary analysis borrows nothing, so it has no setting or bias to vary.</Notice>
        )}
        <div className={styles.charts}>
          {curves.map((curve) => (
            <TippingChart key={curve.vary} rule={analysis.success ?? []} {...{ curve, context, caption }} />
          ))}
        </div>
        {untraced.map(({ vary, reason }) => (
          <Notice key={vary} tone="warning" title={`${AXIS_NAMES[vary]} could not be traced`}>
            {reason}
          </Notice>
        ))}
      </Part>
      {plan.model.regression ? null : problems ? (
        <Notice tone="warning" title="No map could be computed">
          {problems[0]?.message}
        </Notice>
      ) : done ? (
        <MapSection analysis={done.request} ranges={done.value} {...{ context, caption, hypothetical }} />
      ) : (
        <Computing what="the map" />
      )}
    </>
  );
}
