import { exportRowsInput, measureOf } from "@priorwork/domain/records";
import { analysesOf } from "@priorwork/domain/scenarios";
import { readVersion } from "../analyses/read-versions";
import { clearSlot } from "../jobs/enqueue";
import { readLabels } from "../review/read-labels";
import { readRuns } from "../runs/read-runs";
import { command, done, found, member, unrecorded } from "../use-case";
import { ask, slotFor } from "./ask";
import { readRowsOrder } from "./previews";

/** The participants of one of a version's analyses, for its R script. The job's copy goes as they are handed over. */
export const exportRows = command({
  input: exportRowsInput,
  allow: member("downloadFiles"),
  async run(scope, { targetId, number, cutId, scenarioId }) {
    const version = found(await readVersion(scope, targetId, number), "version");
    const { target, sources, plan } = version;
    const analysis = found(
      analysesOf(plan).find(({ id }) => id === scenarioId),
      "scenario",
    );
    const subject = { target, sources, analysis, measure: measureOf(target.definition) };
    const { cut, order } = await readRowsOrder(scope, subject, cutId);
    // The script is checked against the stored result, and columns can have been passed on anew since that.
    const [run] = await readRuns(scope, version, [cut], await readLabels(scope));
    if (run?.cut?.superseded === false && "passed" in order.cohorts.current)
      order.cohorts.current.passed = run.passed;
    const slot = slotFor(scope, targetId, "rows");
    const { answer } = await ask(scope, slot, "exportRows", order);
    const reply = { answer };
    if (!answer || answer.reason !== undefined) return unrecorded(reply);
    await clearSlot(scope.tx, slot);
    const about = { targetId, target: target.definition.name, version: number, cut: cut.name };
    return done(reply, { type: "rows.downloaded", ...about });
  },
});
