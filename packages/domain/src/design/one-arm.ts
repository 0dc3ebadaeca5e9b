import { amountOf } from "@priorwork/stats/schema";
import type { Plan } from "../plan";

/** Only a design says so. Without one, a control arm of 0 and one of no stated size make the same plan. */
export const plansOneArm = ({ design }: Plan): boolean =>
  design?.sizes.treatment !== undefined && !(design.sizes.control && amountOf(design.sizes.control) > 0);
