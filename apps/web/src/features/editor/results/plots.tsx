import {
  borrowedChart,
  contrastChart,
  type Curves,
  type Described,
  discountChart,
  estimatesChart,
  heterogeneityChart,
  mixtureChart,
  parameterChart,
  precisionChart,
  predictiveChart,
  type ResultView,
} from "@priorwork/report/charts";
import { CurveChart } from "@/ui/charts/curve-chart";
import { IntervalPlot } from "@/ui/charts/interval-plot";

export type View = ResultView;

const drawn = (chart: Described<Curves> | undefined) => chart && <CurveChart {...chart} />;

export const ParameterPlot = (view: View) => drawn(parameterChart(view));
export const ContrastPlot = (view: View) => drawn(contrastChart(view));
export const PredictivePlot = (view: View) => drawn(predictiveChart(view));
export const BorrowedPlot = (view: View) => drawn(borrowedChart(view));
export const MixturePlot = (view: View) => drawn(mixtureChart(view));
/** A method's unknown setting, its prior against its posterior. */
export const SettingPlot = (view: View) =>
  drawn(precisionChart(view) ?? discountChart(view) ?? heterogeneityChart(view));

export function EstimatesPlot(view: View) {
  const chart = estimatesChart(view);
  return chart && <IntervalPlot {...chart} centreLabel="Median" />;
}
