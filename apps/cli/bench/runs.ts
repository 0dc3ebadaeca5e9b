// Times 30 scenarios under `priorwork serve`, from the request that saves a version to its stored run.
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "d3-array";
import { addTrial } from "./deployment/trial";
import { POLL_MS, signedIn, user } from "./served";

const TARGET_MS = 1000;
const SCENARIOS = 30;
const [WARM_UP, ROUNDS] = [2, 9];
const SOURCES = 4;
const STANDARD = ["full-pooling", "weaker", "stronger", "other-method"];

/** Each primary analysis, and the setting that its own scenarios vary between 0 and 1. */
const PRIMARIES = {
  "Power prior": [{ method: "power" }, "discount"],
  "Robust mixture": [{ method: "pooled", robust: "yes" }, "informativeWeight"],
  "Commensurate, fixed": [{ method: "commensurate" }, "precision"],
  "Commensurate, gamma": [{ method: "commensurate", precisionKind: "gamma" }, "precisionGamma.0.rate"],
} as const;

/** With no borrowing, which every version has, these make up the count. */
function scenarioFields(standard: string[], setting: string) {
  const fields: Record<string, string> = {};
  for (let index = 0; index < SCENARIOS - 1; index++) {
    const prefix = `scenario.${standard[index] ?? `own-${index}`}`;
    fields[`${prefix}.position`] = String(index);
    if (index < standard.length) continue;
    fields[`${prefix}.name`] = `Setting ${index}`;
    fields[`${prefix}.${setting}`] = String(0.001 + index / SCENARIOS);
  }
  return fields;
}

await signedIn(async () => {
  console.log(
    `${SCENARIOS} scenarios of a two-arm binary trial, median ms (target: stored in under ${TARGET_MS})`,
  );
  for (const [name, [primary, setting]] of Object.entries(PRIMARIES)) {
    const { at, cutId, sourceIds } = await addTrial(user, SOURCES);
    const standard = [...STANDARD, ...sourceIds.map((id) => `without-${id}`)];
    const times = [];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      const fields = { ...primary, ...scenarioFields(standard, setting), protocolVersion: String(round) };
      const start = performance.now();
      const { number, runId } = await user.mutate("analysis.saveVersion", { ...at, fields, cutId });
      const saved = performance.now() - start;
      for (; ; await sleep(POLL_MS)) {
        const { state, message } = await user.query("runs.status", { projectId: at.projectId, runId });
        if (state === "failed") throw new Error(message);
        if (state === "done") break;
      }
      times.push({ saved, stored: performance.now() - start });

      const { runs } = await user.query("analysis.version", { ...at, number });
      const computed = runs[0].summary.outcomes.filter(({ status }: { status: string }) => status === "done");
      if (computed.length !== SCENARIOS + 1) throw new Error(`${name}: only ${computed.length} results.`);
    }
    const timed = times.slice(WARM_UP);
    const [saved, stored] = [
      median(timed.map((time) => time.saved)) ?? NaN,
      median(timed.map((time) => time.stored)) ?? NaN,
    ];
    console.log(
      `  ${name.padEnd(22)}saved ${saved.toFixed(0).padStart(4)}   stored ${stored.toFixed(0).padStart(5)}`,
    );
    if (!(stored < TARGET_MS)) process.exitCode = 1;
  }
});
