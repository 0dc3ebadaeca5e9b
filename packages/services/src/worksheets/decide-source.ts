import { harmonizeRecords } from "@priorwork/domain/harmonization";
import { decideInput } from "@priorwork/domain/records";
import { readDoubleCounts } from "../sources/read-sources";
import { recordHarmonization } from "../sources/record-harmonization";
import { demandTargetAsSeen } from "../targets/read-targets";
import { command, doneIfAny, invalid, member } from "../use-case";
import { keepParticipants } from "./participants";
import { findEvaluation, findWorksheet } from "./read-worksheets";

/** Records a revision of a source's harmonization, with the figures that the worker computed for its worksheet. */
export const decideSource = command({
  input: decideInput,
  allow: member("edit"),
  async run(scope, { targetId, targetHash, sourceId, jobId, ...entry }) {
    const { target, owner, slot } = await findWorksheet(scope, { targetId, sourceId });
    demandTargetAsSeen(target, targetHash);
    const evaluation = await findEvaluation(scope.tx, slot, jobId);
    const checked = harmonizeRecords(target.definition, evaluation, entry);
    if (checked.problems) throw invalid(checked.problems);

    await keepParticipants(scope, sourceId, jobId, evaluation);
    const { revision, events } = await recordHarmonization(scope, owner, target, checked.value);
    const twice = (await readDoubleCounts(scope, target, sourceId)).map(({ cause, otherId, reason }) => ({
      field: cause === "serialNumbers" || cause === "figures" ? `distinctFrom.${otherId}` : "decision",
      message: reason,
    }));
    if (twice.length > 0) throw invalid(twice);
    return doneIfAny({ revision }, events);
  },
});
