import { inTarget } from "@priorwork/domain/records";
import { readVersion } from "../analyses/read-versions";
import { readLabels } from "../review/read-labels";
import { findTarget } from "../targets/read-targets";
import { member, query } from "../use-case";
import { measurementHashOf } from "./read-cuts";

/** The number of the plan in force, if outcomes entered now could not serve it because the target has moved on. */
export const getStrandedPlan = query({
  input: inTarget,
  allow: member("read"),
  async run(scope, { targetId }) {
    const { definition } = await findTarget(scope, targetId);
    const number = (await readLabels(scope)).targets[targetId]?.inForce;
    const plan = number ? await readVersion(scope, targetId, number) : null;
    return plan && measurementHashOf(plan.target.definition) !== measurementHashOf(definition)
      ? plan.number
      : null;
  },
});
