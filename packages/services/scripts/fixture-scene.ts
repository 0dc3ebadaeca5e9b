// Small synthetic projects with one of each thing that a team stores.
import * as app from "../src";
import { addCohortTrial, ADJUSTED, jagsTrial } from "../src/cohorts/testing";
import {
  addFileSource,
  addTrial,
  DIED,
  exportRecord,
  importRecord,
  lock,
  PASSWORD,
  PLAN,
  records,
  release,
  runJobs,
  upload,
} from "../src/testing";

const ROWS = records("HIST-", "DIED", [
  [12, "Y"],
  [46, "N"],
  [2, ""],
]);

/** Times to an event from files, with and without covariates. */
async function playSurvival(db: app.Database) {
  const firstRows = (columns: Record<string, (number | string)[]>) =>
    Object.fromEntries(
      Object.entries(columns).map(([name, values]) => [name, values.filter((_, row) => row % 3 === 0)]),
    );
  const { current, historical } = jagsTrial("timeToEvent");
  const files = { current: firstRows(current), historical: firstRows(historical) };
  const trial = await addCohortTrial(db, "timeToEvent", { open: true, files });
  for (const fields of [ADJUSTED, { method: "power", discount: "0.5" }])
    await app.saveVersion(trial.analyst, { ...trial.onCut, fields });
  await runJobs(db);
  return { trial, bundle: await exportRecord(trial.lead, { projectId: trial.projectId, files: true }) };
}

/** From the first draft to a post hoc version, with a sealed cut, a signed plan, a purge and an import. */
async function playBinary(db: app.Database) {
  const trial = await addTrial(db);
  const { lead, analyst, reviewer, custodian, projectId, targetId, at } = trial;
  const source = await addFileSource(trial, ROWS, [
    { ...DIED, whenMissing: "exclude", reason: "Two were lost" },
  ]);
  await source.decide();
  const { fileId: spare } = await upload(analyst, source.at, records("SPARE-", "DIED", [[3, "N"]]));
  await app.purgeFile(lead, { projectId, fileId: spare, reason: "The wrong file" });

  const fields = {
    ...PLAN,
    "planned.n": "40",
    "design.effect": "-0.1",
    "design.treatment.n": "40",
    "success.0.below": "0",
    "success.0.probability": "0.9",
    "scenario.lost.position": "1",
    "scenario.lost.name": "Lost as events",
    "scenario.lost.rationale": "They may have died",
    [`scenario.lost.choice.${source.sourceId}.missingOutcome`]: "event",
  };
  await app.saveDraft(analyst, { ...at, patch: fields });
  await app.saveVersion(analyst, { ...at, fields });
  await runJobs(db);
  const subject = { ...at, subject: "field", subjectKey: "discount", version: 1 } as const;
  const { threadId } = await app.startThread(reviewer, { ...subject, body: "Why this discount?" });
  await app.resolveThread(reviewer, { ...at, threadId });
  const early = await exportRecord(lead, { projectId });
  await importRecord(lead, early);
  await lock(trial, 1);

  const plan = { ...at, number: 1, kind: "plan" } as const;
  const hash = (await app.getDocument(reviewer, plan))?.made?.hash ?? "";
  await app.signDocument(reviewer, { ...plan, hash, password: PASSWORD, hasSeenOutcomes: false });

  const enter = (kind: "interim" | "final", n: number) => {
    const arms = { control: { events: n / 4, n }, treatment: { events: n / 10, n } };
    return app.enterCut(custodian, { projectId, kind, outcomes: { [targetId]: arms } });
  };
  const sealed = await enter("interim", 20);
  await app.runVersion(custodian, { ...at, number: 1, cutId: sealed.id });
  await upload(custodian, { projectId, cutId: sealed.id }, records("NOW-", "DIED", [[20, "N"]]));
  const { id: cutId } = await enter("final", 40);
  await release(lead, { projectId, cutId });
  await app.saveVersion(analyst, { ...at, cutId, fields: { ...PLAN, discount: "0.9" } });
  await runJobs(db);
  const bundle = await exportRecord(lead, { projectId, files: true });

  // Its run is still waiting when the backup is made.
  await app.saveVersion(analyst, { ...at, cutId, fields: { ...PLAN, discount: "0.8" } });
  return { trial, bundle };
}

export const playScenes = async (db: app.Database) => ({
  survival: await playSurvival(db),
  binary: await playBinary(db),
});
