import { enterCutInput } from "@priorwork/domain/records";
import { runPlansInForce } from "../runs/run-plans";
import { command, done, member } from "../use-case";
import { checkOutcomes } from "./check-outcomes";
import { openCut } from "./open-cut";
import { reviseCut } from "./revise-cut";

export const enterCut = command({
  input: enterCutInput,
  allow: member("enterOutcomes"),
  async run(scope, { kind, cutoffDate, outcomes: typed, confirmUnblinding }) {
    const outcomes = await checkOutcomes(scope, typed);
    const { cut, unblinding } = await openCut(scope, kind, confirmUnblinding);
    const { event } = await reviseCut(scope, { ...cut, revisions: [] }, { cutoffDate, outcomes }, null);
    return done(cut, event, ...unblinding, ...(await runPlansInForce(scope, cut.id)));
  },
});
