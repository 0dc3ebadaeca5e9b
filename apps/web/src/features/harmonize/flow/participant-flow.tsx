"use client";

import { capitalize } from "@priorwork/domain/wording";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { SERIES } from "@/ui/charts/series";
import type { ChartTable } from "@/ui/charts/table-files";
import { useSize } from "@/ui/charts/use-size";
import styles from "../harmonize.module.css";
import { FlowDiagram } from "./flow-diagram";
import { type FlowData, levelOf, type Stage, stagesOf } from "./stages";

function tableOf(stages: Stage[], arms: FlowData["arms"]): ChartTable {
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

type ParticipantFlowProps = FlowData & {
  /** Whose participants these are. */
  series: "history" | "data";
  status: "ready" | "paused" | "outOfDate";
};

/** These go into the downloads too. */
const CAPTIONS = {
  ready: "Rates are over the rows whose outcome is known. Ahead of its own step, the outcome is as recorded.",
  paused: "Paused, so not final. Rates are over the rows whose outcome is known.",
  outOfDate: "Out of date: this shows the steps as they were before the latest change.",
};

export function ParticipantFlow({ series, status, ...data }: ParticipantFlowProps) {
  const [ref, size] = useSize();
  const stages = stagesOf(data);
  return (
    <ChartFrame
      title="Participant flow"
      description={CAPTIONS[status]}
      table={() => tableOf(stages, data.arms)}
    >
      <div ref={ref} className={styles.diagram} data-stale={status === "outOfDate"}>
        {size && (
          <FlowDiagram
            stages={stages}
            arms={data.arms}
            width={size.width}
            accent={status === "ready" ? SERIES[series].colour : undefined}
          />
        )}
      </div>
    </ChartFrame>
  );
}
