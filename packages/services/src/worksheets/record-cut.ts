import { cutFromRecords } from "@priorwork/domain/harmonization";
import { recordCutInput } from "@priorwork/domain/records";
import { type CutContent, measurementHashOf } from "../cuts/read-cuts";
import { reviseCut } from "../cuts/revise-cut";
import { demandEditor } from "../files/find-files";
import { runPlansInForce } from "../runs/run-plans";
import { demandTargetAsSeen } from "../targets/read-targets";
import { command, done, found, hashOf, invalid, invalidField, member, unchanged } from "../use-case";
import { keepParticipants } from "./participants";
import { findEvaluation, findWorksheet } from "./read-worksheets";

/** Records one target's outcomes from a cut's worksheet. The other targets keep theirs. */
export const recordCut = command({
  input: recordCutInput,
  allow: member("enterOutcomes"),
  async run(scope, { targetId, targetHash, cutId, jobId, cutoffDate: day, correction, ...entry }) {
    const { target, owner, slot } = await findWorksheet(scope, { targetId, cutId });
    const cut = found(owner.cut, "data cut");
    demandEditor(scope, owner);
    demandTargetAsSeen(target, targetHash);
    const evaluation = await findEvaluation(scope.tx, slot, jobId);
    const checked = cutFromRecords(target.definition, evaluation, entry);
    if (checked.problems) throw invalid(checked.problems);

    const [latest] = cut.revisions;
    const cutoffDate = day ?? latest?.cutoffDate ?? null;
    const entered = {
      ...checked.value,
      baseline: evaluation.baseline,
      measurementHash: measurementHashOf(target.definition),
    };
    const outcomes: CutContent["outcomes"] = { ...latest?.outcomes, [targetId]: entered };
    if (latest?.cutoffDate === cutoffDate && hashOf(latest.outcomes) === hashOf(outcomes)) {
      return unchanged({ revision: latest.number });
    }
    if (latest?.outcomes[targetId] && !correction) {
      throw invalidField("correction", "This cut already has outcomes for the target. Say why they change.");
    }
    await keepParticipants(scope, cutId, jobId, evaluation);
    const reason = correction ?? "targetChanged";
    const { revision, event } = await reviseCut(scope, cut, { cutoffDate, outcomes }, { reason, note: "" });
    return done({ revision }, event, ...(await runPlansInForce(scope, cutId)));
  },
});
