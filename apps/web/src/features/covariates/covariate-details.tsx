import {
  type AdjustedResult,
  beforeAdjustmentInWords,
  borrowingFindings,
  coefficientsGrid,
  type CovariateModel,
  effectsGrid,
  mediansGrid,
  isRegression,
  methodInWords,
  notesInWords,
  otherPriorsInWords,
  priorImplications,
  regressionAssumptions,
  rowsGrid,
  samplingGrid,
  successRuleInWords,
  thresholdFindings,
} from "@priorwork/domain/wording";
import { Notice } from "@/ui/status";
import { Agreement, Findings, Sentences, Warnings } from "../editor/results/details";
import { GridPanel } from "../editor/results/grid-panel";
import type { View } from "../editor/results/plots";
import styles from "../editor/results/results.module.css";
import { WeightingPanels } from "./weighting-panels";

function Fitted({ studies, ...view }: View & { result: AdjustedResult; studies: string[] }) {
  const { result, display, caption } = view;
  const { weighting, rows } = result.regression;
  const medians = mediansGrid(result, display);
  return (
    <>
      <GridPanel {...effectsGrid(result, display)} caption={caption} />
      {medians && <GridPanel {...medians} caption={caption} />}
      <Findings title="Other thresholds" findings={thresholdFindings(result, display)} />
      <div className={styles.pair}>
        <Findings title="How much is borrowed" findings={borrowingFindings(result, display)} />
        <Agreement {...view} />
      </div>
      {weighting && <WeightingPanels weighting={weighting} caption={caption} />}
      <GridPanel {...coefficientsGrid(result, display)} caption={caption} />
      <GridPanel {...rowsGrid(rows, studies)} caption={caption} />
      <GridPanel {...samplingGrid(result, display)} caption={caption} />
    </>
  );
}

type DetailsProps = { view: View; model: CovariateModel; studies: string[] };

/** Everything below the leading plots. Without current rows, `view` is of the history alone, and only `model` has the covariates. */
export function CovariateDetails({ view, model, studies }: DetailsProps) {
  const { result, display } = view;
  const rule = model.success ? [successRuleInWords(model.success, display)] : [];
  return (
    <>
      {isRegression(result) ? (
        <Fitted {...view} result={result} studies={studies} />
      ) : (
        <Sentences
          title="What the prior implies, before adjustment"
          sentences={priorImplications(result, display)}
        />
      )}
      <div className={styles.pair}>
        <Sentences
          title="The model in words"
          sentences={[methodInWords(model, display), ...otherPriorsInWords(model, display), ...rule]}
        />
        <Sentences title="What it assumes" sentences={regressionAssumptions(model, display)} />
      </div>
      <Sentences title="Notes on the figures" sentences={notesInWords(result)} />
    </>
  );
}

/** Stands above the plots, since it says whether they can be believed. */
export const CovariateNotices = ({ view: { result, display }, model }: Omit<DetailsProps, "studies">) => (
  <>
    {!isRegression(result) && (
      <Notice title="Before adjustment">{beforeAdjustmentInWords(model, display)}</Notice>
    )}
    <Warnings warnings={result.warnings} />
  </>
);
