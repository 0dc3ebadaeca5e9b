import * as app from "@priorwork/services";
import { addFileSource, DIED, records, runJobs, upload, workOn } from "@priorwork/services/testing";
import { area, EDITORS, MEMBERS, project } from "../area";
import type { Scene } from "../scene";

const outcomes = (targetId: string) => ({ [targetId]: { control: { events: 1, n: 90 } } });

const CUSTODIAN = ["custodian"] as const;
const SPLIT = { step: "split", column: "ARM", control: ["A"], treatment: ["B"] };

const BASELINE = [
  { kind: "mean" as const, name: "Age", n: 100, mean: 50, sd: 10 },
  { kind: "share" as const, name: "Sex", n: 100, value: "Female", count: 40 },
];

type OnFiles = Scene & { filedCutId: string };
const filed = ({ at, filedCutId }: OnFiles) => ({ ...at, cutId: filedCutId });
const age = (scene: OnFiles) => ({
  ...filed(scene),
  characteristic: "Age",
  column: `${scene.secrets.word}AGE`,
});

/** A second sealed cut, from a file that its custodian works on, records, downloads, and passes on a baseline of. */
async function addFiledCut(scene: Scene) {
  const { analyst, custodian, projectId, at, cutId, secrets } = scene;
  const { word, trialFile, efforts } = secrets;
  const earlier = records("EARLIER", "DIED", [
    [3, "Y"],
    [9, "N"],
  ]);
  await (await addFileSource(scene, earlier, [DIED])).decide();
  await app.setBaseline(analyst, { projectId, baseline: BASELINE });

  const sent = await upload(custodian, { projectId, newCut: "interim", name: `${word}Trial.csv` }, trialFile);
  const onFiles = { ...scene, filedCutId: sent.cutId ?? "" };
  const place = filed(onFiles);
  await app.downloadFile(custodian, { projectId, fileId: sent.fileId });
  let jobId = "";
  for (let effort = 0; effort < efforts; effort++) {
    const steps = [{ ...DIED, whenMissing: "exclude", reason: `${word} ${effort}` }, SPLIT];
    ({ jobId } = await workOn(custodian, place, { fileId: sent.fileId, participant: "ID", steps }));
    await app.logTries(custodian, { ...at, cutId, analyses: [{ word, effort }] });
  }
  await app.recordCut(custodian, { ...place, jobId, window: "Day 30" });
  await app.runVersion(custodian, { ...place, number: 1 });

  const sex = {
    ...place,
    characteristic: "Sex",
    column: "SEX",
    categories: [{ code: `${word}F`, category: "Female" }],
  };
  for (const request of [sex, age(onFiles)]) {
    ({ id: jobId } = await app.previewBaseline(custodian, request));
    await runJobs(custodian.db);
    await app.passBaseline(custodian, { ...place, jobId, atBaseline: true });
  }
  return { filedCutId: place.cutId, baselineJobId: jobId };
}

export const cuts = area({
  add: addFiledCut,
  procedures: {
    "cuts.strandedPlan": [MEMBERS, ({ at }) => at],
    "cuts.characteristics": [CUSTODIAN, filed],
    "cuts.previewBaseline": [CUSTODIAN, age],
    "cuts.passBaseline": [
      CUSTODIAN,
      (scene) => ({ ...filed(scene), jobId: scene.baselineJobId, atBaseline: true }),
    ],
    // Once the cut is released, every member may.
    "cuts.logTries": [CUSTODIAN, ({ at, cutId }) => ({ ...at, cutId, analyses: [{ discount: 0.4 }] })],
    "cuts.list": [MEMBERS, project],
    "cuts.enter": [
      [...EDITORS, "custodian"],
      ({ projectId, targetId }) => ({
        projectId,
        kind: "interim",
        outcomes: outcomes(targetId),
        confirmUnblinding: true,
      }),
    ],
    "cuts.correct": [
      ["custodian"],
      ({ projectId, cutId, targetId }) => ({
        projectId,
        cutId,
        baseRevision: 1,
        reason: "lateData",
        outcomes: outcomes(targetId),
      }),
    ],
  },
});
