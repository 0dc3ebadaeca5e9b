"use client";

import type { Measure } from "@priorwork/domain/plan";
import { isAdjusted } from "@priorwork/domain/wording";
import type { Model, Result } from "@priorwork/stats/schema";
import { memo, type ReactNode, useMemo, useState } from "react";
import { Segmented } from "@/ui/choices";
import { WithHelp } from "@/ui/help";
import { CovariateDetails, CovariateNotices } from "../../covariates/covariate-details";
import { Details } from "./details";
import { MetaForestPlot } from "./meta-forest-plot";
import { ContrastPlot, ParameterPlot, SettingPlot } from "./plots";
import { ResultSummary } from "./result-summary";
import { SurvivalCurves } from "./survival-panels";
import styles from "./results.module.css";

/** Whether a binary result is shown in percent. */
export type ScaleChoice = { percent: boolean; onPercentChange: (percent: boolean) => void };

type ResultsProps = ScaleChoice & {
  result: Result;
  measure: Measure;
  caption?: string;
  /** The names of the historical studies, in order. */
  studies: string[];
  /** Whether the result lacks its costly curves, because a setting is still moving. */
  isPartial?: boolean;
  staleNotice?: ReactNode;
  /** The plan's model, where it has covariates that a result without current rows lacks. */
  planned?: Model;
};

const SCALES = [
  { value: "proportion", label: "Proportion" },
  { value: "percent", label: "Percent" },
];

/** A result's headline, plots and wording: the same for a live preview and for a stored run. */
export const Results = memo(function Results(props: ResultsProps) {
  const { result, measure, caption, studies, isPartial, percent, onPercentChange, staleNotice } = props;
  const view = useMemo(
    () => ({ result, display: { ...measure, percent }, caption }),
    [result, measure, percent, caption],
  );
  // The headline and leading plots follow a slider at once; the rest catches up when it rests.
  const [settled, setSettled] = useState({ view, studies });
  if (!isPartial && settled.view !== view) setSettled({ view, studies });
  // A partial result has no forest if it would be long.
  const forest = result.curves?.forest ? { view, studies } : settled;
  const stale = Boolean(staleNotice);
  const model = result.regression ? result.model : (props.planned ?? result.model);
  return (
    <section className={styles.results} aria-label="Results">
      <div className={styles.top}>
        <div className={styles.headline}>
          <div className={styles.caption}>
            <WithHelp on="Result">
              <h2>
                Result <span>{caption}</span>
              </h2>
            </WithHelp>
            {measure.endpoint === "binary" && (
              <Segmented
                aria-label="Show results as"
                options={SCALES}
                value={percent ? "percent" : "proportion"}
                onValueChange={(scale) => onPercentChange(scale === "percent")}
              />
            )}
          </div>
          <div data-stale={stale} inert={stale}>
            <ResultSummary result={result} display={view.display} />
          </div>
        </div>
        {stale && <div className={styles.stale}>{staleNotice}</div>}
      </div>
      <div className={styles.panels} data-stale={stale} inert={stale}>
        {isAdjusted(model) && <CovariateNotices view={view} model={model} />}
        <SurvivalCurves {...view} studies={studies} />
        <div className={styles.pair} data-lead>
          <ParameterPlot {...view} />
          <ContrastPlot {...view} />
        </div>
        <MetaForestPlot {...forest.view} studies={forest.studies} />
        <SettingPlot {...view} />
        {isAdjusted(model) ? (
          <CovariateDetails {...{ view, model, studies }} />
        ) : (
          <Details view={settled.view} />
        )}
      </div>
    </section>
  );
});
