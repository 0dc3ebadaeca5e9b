import { correctCutInput } from "@priorwork/domain/records";
import { runPlansInForce } from "../runs/run-plans";
import { changedMeanwhile, command, done, forbidden, found, hashOf, invalidField, member } from "../use-case";
import { checkOutcomes } from "./check-outcomes";
import { readCuts } from "./read-cuts";
import { reviseCut } from "./revise-cut";

export const correctCut = command({
  input: correctCutInput,
  allow: member("enterOutcomes"),
  async run(scope, { cutId, baseRevision, cutoffDate, outcomes: typed, reason, note }) {
    const cut = found((await readCuts(scope, cutId))[0], "data cut");
    const [latest] = cut.revisions;
    if (!cut.readable) throw forbidden("Only a custodian can correct a sealed cut.");
    if (note && scope.role === "custodian") {
      throw invalidField("note", "A custodian writes no free text, because the team would read it.");
    }
    if (cut.revisions.length !== baseRevision) throw changedMeanwhile(cut.name);
    const outcomes = await checkOutcomes(scope, typed, latest?.outcomes);
    // Figures that stay as they were keep the record of how they came from files.
    for (const [targetId, entered] of Object.entries(outcomes)) {
      const before = latest?.outcomes[targetId];
      if (before && hashOf({ ...before, ...entered }) === hashOf(before)) outcomes[targetId] = before;
    }
    if (cutoffDate === latest?.cutoffDate && hashOf(outcomes) === hashOf(latest.outcomes)) {
      throw invalidField("outcomes", "These are the figures that the cut already has.");
    }
    const { revision, event } = await reviseCut(scope, cut, { cutoffDate, outcomes }, { reason, note });
    return done({ revision }, event, ...(await runPlansInForce(scope, cutId)));
  },
});
