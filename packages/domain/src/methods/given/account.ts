import { priorRow } from "../../wording/quantiles";
import type { AccountFor } from "../account";
import { math, prose } from "../prose";

export const given: AccountFor<"given"> = {
  name: prose`an informative prior that is stated directly`,
  model: () => [
    prose`The informative prior ${math`\pi_1`} was derived outside this analysis and is stated directly. Its weight
      does not adapt to the current data.`,
  ],
  settings: ({ prior }, display) => [priorRow("Informative prior", prior, display)],
};
