import { ENDPOINT_OPTIONS } from "@priorwork/stats/schema";
import { distributionDefaults, readDistribution, withInformation } from "../../plan/distribution-fields";
import { priorInWords } from "../../wording/priors";
import type { MethodFor } from "../method";

export const given: MethodFor<"given"> = {
  defaults: (typed, { vague }) => ({ ...distributionDefaults(typed, "prior", [vague]), priorOrigin: "" }),
  read: (reader, { endpoint }) => ({
    prior: readDistribution(reader, "prior", ENDPOINT_OPTIONS[endpoint].family),
  }),
  form: () => [{ kind: "typedPrior", topic: "prior" }],
  inWords: ({ prior }) => `A typed-in prior: ${priorInWords(prior)}.`,
  facts: ({ prior }) => ({ "Typed-in prior": priorInWords(prior) }),
  moved: ({ prior }, { end }) => (end === 0 ? withInformation("prior", prior, 1 / 2) : undefined),
  // The sources that it names do not change it.
  essence: (spec) => spec,
};
