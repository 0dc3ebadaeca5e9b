import { id, inTarget } from "@priorwork/domain/records";
import { found, member, query } from "../use-case";
import { describeSources } from "./list-sources";
import { harmonizationsFor, toHarmonization } from "./read-sources";

export const getSource = query({
  input: inTarget.extend({ sourceId: id }),
  allow: member("read"),
  async run(scope, { targetId, sourceId }) {
    const sources = await describeSources(scope, targetId);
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
