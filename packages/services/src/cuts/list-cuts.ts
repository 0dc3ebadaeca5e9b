import { inProject } from "@priorwork/domain/records";
import { readTargets } from "../targets/read-targets";
import { member, query } from "../use-case";
import { measurementHashOf, readCuts } from "./read-cuts";

export const listCuts = query({
  input: inProject,
  allow: member("read"),
  async run(scope) {
    const targets = await readTargets(scope);
    return (await readCuts(scope)).map((cut) => ({
      ...cut,
      /** Targets that have changed since the latest revision's figures were entered for them. */
      outdatedTargetIds: targets
        .filter(({ id, definition }) => {
          const entered = cut.revisions[0]?.outcomes[id];
          return entered && entered.measurementHash !== measurementHashOf(definition);
        })
        .map(({ id }) => id),
    }));
  },
});
