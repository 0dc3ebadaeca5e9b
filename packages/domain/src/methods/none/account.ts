import { priorRow } from "../../wording/quantiles";
import type { AccountFor } from "../account";
import { math, prose } from "../prose";

export const none: AccountFor<"none"> = {
  name: prose`a prior that uses no historical data`,
  isClause: true,
  model: () => [prose`No historical data are used. The prior ${math`\pi_1`} is stated directly.`],
  settings: ({ initial }, display) => [priorRow("Prior without borrowing", initial, display)],
  inRegression: () => [prose`No historical data are used.`],
};
