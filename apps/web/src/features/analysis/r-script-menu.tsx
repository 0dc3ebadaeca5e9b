"use client";

import type { VersionLabels } from "@priorwork/domain/labels";
import { type Plan, type PlanContext, sourceNames } from "@priorwork/domain/plan";
import { analysesOf, PRIMARY_ID, scenarioAnalysis, type ScenarioOutcome } from "@priorwork/domain/scenarios";
import type { CurrentData, Result } from "@priorwork/stats/schema";
import { withRows } from "@/features/covariates/with-rows";
import { rScriptFormat } from "@/features/editor/r-script-format";
import { labelIn } from "@/features/labels/of-analysis";
import { labelInFull } from "@/features/labels/wording";
import type { TargetPlace } from "@/features/shell/paths";
import { DownloadMenu } from "@/ui/charts/download-menu";

type RScriptMenuProps = {
  place: TargetPlace;
  version: {
    permissions: { downloadFiles: boolean };
    number: number;
    hash: string;
    plan: Plan;
    context: PlanContext;
  };
  run: {
    current: CurrentData | null;
    cut: { id: string; superseded: boolean } | null;
    result: Result;
    labels: VersionLabels;
    summary: { outcomes: ScenarioOutcome[] };
  };
  /** The target and the data cut. */
  caption: string;
};

/** A script for each analysis of a run, which checks its stored figures. */
export function RScriptMenu({ place, version, run, caption }: RScriptMenuProps) {
  const { number, hash, plan, context, permissions } = version;
  const formats = analysesOf(plan).flatMap((analysis) => {
    const { id, name } = analysis;
    const outcome = run.summary.outcomes.find((own) => own.id === id);
    if (outcome?.status !== "done") return [];
    const heading = [
      caption,
      `Version ${number}, SHA-256 ${hash}`,
      labelInFull(name, labelIn(run.labels, id)),
      ...(!analysis.model.regression
        ? []
        : run.current
          ? sourceNames(analysis, context).map((source, index) => `Historical study ${index + 1}: ${source}`)
          : ["The history alone, before adjustment for covariates."]),
    ].join("\n");
    const input = scenarioAnalysis(analysis, context, run.current, outcome.derived);
    const format = rScriptFormat(input, id === PRIMARY_ID ? run.result : outcome.figures, heading);
    if (!format) return [];
    const script = { ...format, label: name, title: `Check of version ${number}, ${name}` };
    // Rows are derived from a cut's latest revision, which a superseded result is not of.
    if (!analysis.model.regression || !run.cut || run.cut.superseded || !permissions.downloadFiles)
      return [script];
    return [withRows(script, { ...place, number, cutId: run.cut.id, scenarioId: id })];
  });
  return <DownloadMenu title="R script" label="Check in R" formats={formats} />;
}
