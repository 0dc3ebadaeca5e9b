import { type DesignView, remarksOn } from "@priorwork/domain/design";
import { driftInWords } from "@priorwork/domain/wording";
import type { ReactNode } from "react";
import { Segmented } from "@/ui/choices";
import { BoundaryChart, OperatingCharts } from "./charts";
import styles from "./design.module.css";
import { Headline } from "./headline";
import { TruthsTable } from "./truths-table";
import type { Evaluation } from "./use-evaluated";

const SCALES = [
  { value: "proportion", label: "Proportion" },
  { value: "percent", label: "Percent" },
];

type LeadProps = { view: DesignView; caption: string; onPercentChange: (percent: boolean) => void };

/** The main figures, and the curves against drift. */
export function LeadingFigures({ view, caption, onPercentChange }: LeadProps) {
  const { result, display, borrows } = view;
  const drift = result.drift && (borrows ? result.drift : { ...result.drift, noBorrowing: undefined });
  return (
    <>
      <div className={styles.summary}>
        <header>
          <h2>
            Operating characteristics <span>{caption}</span>
          </h2>
          {display.endpoint === "binary" && (
            <Segmented
              aria-label="Show true values as"
              options={SCALES}
              value={display.percent ? "percent" : "proportion"}
              onValueChange={(scale) => onPercentChange(scale === "percent")}
            />
          )}
        </header>
        <Headline view={view} />
      </div>
      <OperatingCharts view={view} />
      <p className={styles.reading}>
        {[...(drift ? driftInWords(drift, display) : []), ...remarksOn(view)].join(" ")}
      </p>
    </>
  );
}

export const FurtherFigures = ({ view }: { view: DesignView }) => (
  <div className={styles.charts}>
    <BoundaryChart view={view} />
    <TruthsTable view={view} />
  </div>
);

/** Greys figures that are for earlier settings, and takes them out of use unless fresh ones are on their way. */
export const Fading = ({ work, children }: { work: Evaluation; children: ReactNode }) => (
  <div className={styles.fading} aria-busy={work.isStale} inert={work.isStale && !work.isBusy}>
    {children}
  </div>
);
