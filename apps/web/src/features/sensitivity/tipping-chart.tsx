import { AXIS_NAMES, claimInWords, sweepScale, tipsInWords } from "@priorwork/domain/wording";
import { type Tipping, TippingPlot } from "@priorwork/report/charts";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { useSize } from "@/ui/charts/use-size";
import styles from "./charts.module.css";

/** The success rule's probabilities over one setting, with the plan's value and every crossing. */
export function TippingChart(props: Tipping & { caption: string }) {
  const { curve, rule, context, caption } = props;
  const [ref, size] = useSize();
  const { shown, label } = sweepScale(curve.vary, context);
  const claims = rule.map(
    (criterion, index) =>
      `${rule.length > 1 ? `${index + 1}: ` : ""}P(${claimInWords(criterion, context.display)})`,
  );
  const table = () => ({
    columns: [label, ...claims],
    rows: curve.values.map((value, step) => [
      shown(value),
      ...curve.probabilities.map((row) => row[step] ?? null),
    ]),
  });
  return (
    <ChartFrame
      title={AXIS_NAMES[curve.vary]}
      description={`${claims.join("; ")}, with all else as planned. ${caption}`}
      table={table}
    >
      <div ref={ref} className={styles.curve}>
        {size && <TippingPlot {...props} {...size} />}
      </div>
      <p className={styles.finding} data-export="text">
        {tipsInWords(curve, context)}
      </p>
    </ChartFrame>
  );
}
