"use client";

import { stepTitle } from "@priorwork/data/steps";
import type { Step } from "@priorwork/data/steps";
import type { Derivation } from "@priorwork/domain/harmonization";
import { capitalize } from "@priorwork/domain/wording";
import {
  type Arms,
  exposureUnitOf,
  FlowDiagram,
  levelOf,
  type Stage,
  stagesOf,
} from "@priorwork/report/charts";
import { ChartFrame } from "@/ui/charts/chart-frame";
import type { ChartTable } from "@/ui/charts/table-files";
import { useSize } from "@/ui/charts/use-size";
import styles from "../harmonize.module.css";

function tableOf(stages: Stage[], arms?: Arms): ChartTable {
  const level = stages.some(({ figures }) => figures && "mean" in figures) ? "Mean" : "Rate";
  const steps = stages.map(({ title, rows, figures, removed, assumed }, index) => {
    const before = stages[index - 1] ?? { rows, figures };
    const causes = [...removed, ...assumed].join("; ");
    return [title, before.rows, rows, levelOf(before.figures), levelOf(figures), causes];
  });
  const byArm = Object.entries(arms ?? {}).map(([name, figures]) => [
    capitalize(name),
    null,
    "n" in figures ? figures.n : null,
    null,
    levelOf(figures),
    "",
  ]);
  return {
    columns: ["Step", "Rows before", "Rows after", `${level} before`, `${level} after`, "Why"],
    rows: [...steps, ...byArm],
  };
}

type ParticipantFlowProps = {
  steps: Step[];
  flow: Derivation["flow"];
  /** Needed only while there is no step. */
  rowCount?: number;
  arms?: Arms;
  status: "ready" | "paused" | "outOfDate";
};

/** These go into the downloads too. Each is one line, so that the diagram does not jump. */
const CAPTIONS = {
  ready: "Figures are of rows with a known outcome.",
  paused: "Not final. Figures are of known outcomes.",
  outOfDate: "Out of date: the last change has not run.",
};

export function ParticipantFlow({ status, ...data }: ParticipantFlowProps) {
  const [ref, size] = useSize();
  const stages = stagesOf(data.flow, data.steps.map(stepTitle), data.rowCount);
  return (
    <ChartFrame
      title="Participant flow"
      description={CAPTIONS[status]}
      table={() => tableOf(stages, data.arms)}
    >
      <div ref={ref} className={styles.diagram} data-stale={status === "outOfDate"}>
        {size && size.width > 0 && (
          <FlowDiagram
            stages={stages}
            arms={data.arms}
            unit={exposureUnitOf(data.steps)}
            width={size.width}
            accent={status === "ready" ? "var(--success)" : undefined}
          />
        )}
      </div>
    </ChartFrame>
  );
}
