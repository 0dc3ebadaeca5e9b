import * as app from "@priorwork/services";
import { DIED, runJobs, TARGET, workOn } from "@priorwork/services/testing";
import type { Scene } from "./scene";

const SURVIVAL = { name: "Survival", endpoint: "timeToEvent", contrast: "ratio", unit: "days" } as const;

/** A second target, whose life tables are sealed and whose cut points a rule takes from them. */
export async function addSealedTimes(scene: Scene & { filedCutId: string }) {
  const { analyst, custodian, projectId, filedCutId: cutId } = scene;
  const { id: targetId } = await app.createTarget(analyst, { projectId, ...TARGET, ...SURVIVAL });
  const at = { projectId, targetId };
  await app.saveVersion(analyst, { ...at, fields: { "cuts.by": "equalWidths", "cuts.intervals": "2" } });

  const { sheet } = await app.getWorksheet(custodian, { ...scene.at, cutId });
  const steps = [
    { ...DIED, whenMissing: "exclude", reason: scene.secrets.word },
    { step: "split", column: "ARM", control: ["A"], treatment: ["B"] },
    { step: "survival", time: "DAY", unit: "days", cutoff: 30 },
  ];
  const { jobId } = await workOn(custodian, { ...at, cutId }, { ...sheet, steps });
  await app.recordCut(custodian, { ...at, cutId, jobId, correction: "lateData" });
  await app.runVersion(custodian, { ...at, number: 1, cutId });
  await runJobs(custodian.db);
  return { timesTargetId: targetId };
}
