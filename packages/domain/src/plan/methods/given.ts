import { distributionDefaults, readDistribution } from "../distribution-fields";
import type { DraftMethod } from "./method";

export const given: DraftMethod = {
  label: "Typed-in prior",
  summary: "A prior that was settled elsewhere, such as a mixture in a protocol.",
  rationales: ["prior"],
  modelsDifference: false,
  defaults: (typed, { vague }) => ({ ...distributionDefaults(typed, "prior", [vague]), priorOrigin: "" }),
  read: (reader, family) => ({ prior: readDistribution(reader, "prior", family) }),
};
