// A trial whose history is older and sicker, with both as participant files. All of it is synthetic.
import { finished, type Scene } from "./scene";
import type { Person } from "./support/api";

/** Evenly spread over 0 to 1 without random numbers, and unrelated for each prime. */
const spread = (index: number, prime: number) => ((index + 1) * Math.sqrt(prime)) % 1;

function participants(study: string, n: number, meanAge: number, severe: number, isTrial: boolean): string {
  const rows = Array.from({ length: n }, (_, index) => {
    const age = Math.round(meanAge + 22 * (spread(index, 2) + spread(index, 11) - 1));
    const stage = spread(index, 3) < severe ? "Severe" : spread(index, 3) < 0.7 ? "Moderate" : "Mild";
    const isTreated = isTrial && index % 3 > 0;
    const odds = Math.exp(-1 + 0.05 * (age - 60) + (stage === "Severe" ? 1 : 0) - (isTreated ? 0.8 : 0));
    return [study + index, isTreated ? "A" : "P", age, stage, Number(spread(index, 7) < odds / (1 + odds))];
  });
  return ["ID,arm,age,stage,died", ...rows].join("\n");
}

export const HISTORY = participants("H", 240, 65, 0.42, false);
export const CURRENT = participants("C", 210, 60, 0.25, true);

const DEATHS = { step: "recode", column: "died", event: [1], nonEvent: [0] };
const BASELINE = [
  { name: "Age", column: "age", kind: "mean" as const },
  { name: "Stage", column: "stage", kind: "shares" as const },
];

/** Adds the history, and a sealed cut whose custodian has passed on both characteristics. */
export async function addCohorts(scene: Scene, custodian: Person) {
  await scene.addFileSource("Earlier study", HISTORY, [DEATHS], BASELINE);
  const { api } = custodian;
  const { cutId, fileId } = await scene.upload(custodian, "newCut=final", CURRENT);
  const at = { ...scene.place, cutId };
  const steps = [{ step: "split", column: "arm", control: ["P"], treatment: ["A"] }, DEATHS];
  await api.worksheets.save.mutate({
    ...at,
    baseRevision: 0,
    sheet: { fileId, participant: "ID", steps, baseline: BASELINE },
  });
  const { id: jobId } = await finished(async () => (await api.worksheets.get.query(at)).job);
  await api.worksheets.recordCut.mutate({ ...at, jobId, window: "Day 30" });
  for (const { name, column, kind } of BASELINE) {
    const categories = (kind === "shares" ? ["Mild", "Moderate", "Severe"] : []).map((code) => ({
      code,
      category: code,
    }));
    const { id } = await finished(() =>
      api.cuts.previewBaseline.mutate({ ...at, characteristic: name, column, categories }),
    );
    await api.cuts.passBaseline.mutate({ ...at, jobId: id, atBaseline: true });
  }
  return cutId;
}
