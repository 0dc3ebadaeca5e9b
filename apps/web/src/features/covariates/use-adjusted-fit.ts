import {
  type DraftFields,
  type Measure,
  type Plan,
  type PlanContext,
  sourceNames,
} from "@priorwork/domain/plan";
import type { Result } from "@priorwork/stats/schema";
import { api } from "@/trpc/client";
import type { Cut } from "../analysis/cut-section";
import type { TargetPlace } from "../shell/paths";
import { useAnswer } from "./use-answer";

type Fitted = { result: Result; measure: Measure; studies: string[]; caption?: string };

type Asked = {
  place: TargetPlace;
  context: PlanContext;
  fields: DraftFields;
  /** Absent while the fields have problems. */
  plan?: Plan;
  cut?: Cut;
  caption?: string;
};

/** Only the server has the rows, so it fits a model with covariates, and logs the try itself. */
export function useAdjustedFit({
  place: { projectId, targetId },
  context,
  fields,
  plan,
  cut,
  caption,
}: Asked) {
  const answer = useAnswer<Fitted>(
    plan?.model.regression &&
      cut && {
        key: JSON.stringify([plan.model, plan.sourceIds, cut, context, caption]),
        async ask() {
          const { answer: own } = await api.cohorts.fit.mutate({
            projectId,
            targetId,
            cutId: cut.id,
            fields,
          });
          return own && { ...own, measure: context.measure, studies: sourceNames(plan, context), caption };
        },
      },
  );
  return cut && fields.regression === "yes" ? answer : undefined;
}

export type AdjustedFit = ReturnType<typeof useAdjustedFit>;
