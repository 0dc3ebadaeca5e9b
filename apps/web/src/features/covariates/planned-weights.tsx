"use client";

import { type DraftFields, type Plan, type PlanContext, sourceNames } from "@priorwork/domain/plan";
import { rowsGrid } from "@priorwork/domain/wording";
import type { WeightsReport } from "@priorwork/stats/schema";
import { api } from "@/trpc/client";

import { Notice } from "@/ui/status";
import { Warnings } from "../editor/results/details";
import { GridPanel } from "../editor/results/grid-panel";
import styles from "../editor/results/results.module.css";
import type { UnderReview } from "../review/types";
import type { TargetPlace } from "../shell/paths";
import { Failure } from "./fit-notice";
import { useAnswer } from "./use-answer";
import { useCharacteristics } from "./use-characteristics";
import { WeightingPanels } from "./weighting-panels";

type Weighed = { weights: WeightsReport; cut: string; studies: string[] };

function Weights({ weights, cut, studies, isStale = false }: Weighed & { isStale?: boolean }) {
  const caption = `From the baseline columns of “${cut}”; no outcome is used.`;
  return (
    <section className={styles.results} aria-label="Propensity weights" aria-busy={isStale}>
      <div className={styles.panels} data-stale={isStale}>
        <Warnings warnings={weights.warnings} />
        <WeightingPanels weighting={weights.weighting} caption={caption} />
        <GridPanel {...rowsGrid(weights.rows, studies)} caption={caption} />
      </div>
    </section>
  );
}

type PlannedWeightsProps = {
  place: TargetPlace;
  context: PlanContext;
  /** Absent while a draft has problems. */
  plan?: Plan;
  /** A draft's fields, or a version's number. */
  of: { fields: DraftFields } | { number: number };
};

/** Overlap and balance before there is a result. Of a sealed cut, they take the columns that its custodian passed on. */
export function PlannedWeights({ place, context, plan, of }: PlannedWeightsProps) {
  const { projectId, targetId } = place;
  const weighting = plan?.model.regression?.weighting;
  const { data } = useCharacteristics(place, weighting !== undefined);
  const cut = data?.cuts.findLast(({ sealed, passed }) => !sealed || passed.length > 0);
  const { figures, reason, isWaiting, retry } = useAnswer<Weighed>(
    plan &&
      weighting &&
      cut && {
        key: JSON.stringify([weighting, plan.model.regression?.whenMissing, plan.sourceIds, cut, context]),
        async ask() {
          const { answer } = await api.cohorts.weights.mutate({ projectId, targetId, cutId: cut.id, ...of });
          return answer && { ...answer, cut: cut.name, studies: sourceNames(plan, context) };
        },
      },
  );
  if (!data || (plan && !weighting)) return null;
  if (!cut) {
    return (
      weighting && (
        <Notice title="No weights yet">
          Overlap and balance appear here once the custodian has passed on a sealed cut's baseline columns.
        </Notice>
      )
    );
  }
  if (reason) return <Failure title="The weights cannot be computed" {...{ reason, retry }} />;
  if (!figures) return isWaiting && <Notice role="status">Computing the weights on the server…</Notice>;
  return <Weights {...figures} isStale={isWaiting || !plan} />;
}

/** Those stored with a version, or else, if the columns were passed on after it was saved, those of today. */
export function VersionWeights({ place, version }: Pick<UnderReview, "place" | "version">) {
  const { number, plan, context, runs, permissions } = version;
  const stored = runs.find(({ weights }) => weights)?.weights;
  if (stored && stored.reason === undefined)
    return <Weights {...stored} studies={sourceNames(plan, context)} />;
  return permissions.seeRecords && <PlannedWeights {...{ place, plan, context }} of={{ number }} />;
}
