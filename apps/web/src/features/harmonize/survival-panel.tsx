"use client";

import { type NamedArm, ObservedSurvival } from "../evidence/observed-survival";
import styles from "./harmonize.module.css";
import { useWorkbench } from "./workbench-context";

/** The curve that the steps give, to set beside the one that the study published. */
export function SurvivalPanel() {
  const { at, evaluated, isCurrent } = useWorkbench();
  const { summary, timeUnit } = evaluated?.evaluation ?? {};
  if (!summary || !timeUnit || !("times" in ("control" in summary ? summary.control : summary))) return null;
  const arms: NamedArm[] =
    "control" in summary
      ? [
          { label: "Control", role: at.cutId ? "control" : "history", arm: summary.control },
          { label: "Treatment", role: "treatment", arm: summary.treatment },
        ]
      : [{ label: "Retained", role: at.cutId ? "control" : "history", arm: summary }];
  return (
    <div className={styles.curve} data-stale={!isCurrent}>
      <ObservedSurvival unit={timeUnit} arms={arms} />
    </div>
  );
}
