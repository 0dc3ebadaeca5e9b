import { id, inTarget } from "@priorwork/domain/records";
import { findTarget } from "../targets/read-targets";
import { found, member, query } from "../use-case";
import { harmonizationsFor, readSources, toHarmonization } from "./read-sources";

export const getSource = query({
  input: inTarget.extend({ sourceId: id }),
  allow: member("read"),
  async run(scope, { targetId, sourceId }) {
    const sources = await readSources(scope, await findTarget(scope, targetId));
    const source = found(
      sources.find(({ id }) => id === sourceId),
      "source",
    );
    const history = await scope.tx.harmonization.findMany({
      ...harmonizationsFor(targetId),
      where: { sourceId, targetId },
    });
    return { ...source, history: history.map(toHarmonization) };
  },
});
