import { CONFLICT_LEADS } from "@priorwork/domain/wording";
import { Facts, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { Agreement } from "../editor/results/details";
import { PredictivePlot, type View } from "../editor/results/plots";
import { SurvivalCurves } from "../editor/results/survival-panels";
import { Part } from "./layout";
import styles from "./sensitivity.module.css";

/** The current control data against what the primary analysis's prior expected. */
export function ConflictView({ studies, ...view }: View & { studies: string[] }) {
  const { conflict, model, warnings, treatment, noBorrowing } = view.result;
  const isSingleArm = treatment !== undefined && noBorrowing === undefined;
  if (model.borrowing.method === "none" || (!conflict && !isSingleArm)) return null;
  const warning = warnings.find(({ code }) => code === "conflict");
  return (
    <Part title="Conflict" lead="Whether the current data are what the history led the team to expect.">
      {warning && <Notice tone="warning">{warning.message}</Notice>}
      {isSingleArm && (
        <Notice>
          A single-arm trial has no control data to hold against the history, so conflict cannot be seen. The
          bias curve shows how much of it the conclusion could bear.
        </Notice>
      )}
      <div className={styles.charts} data-tall>
        {conflict && <PredictivePlot {...view} />}
        <SurvivalCurves {...view} studies={studies} />
        <Stack gap={3}>
          <Agreement {...view} />
          <Panel title="What to look into">
            <Facts rows={CONFLICT_LEADS} />
          </Panel>
        </Stack>
      </div>
    </Part>
  );
}
