import { readFileSync } from "node:fs";
import type { Database } from "@priorwork/db";
import type { RegressionEndpoint } from "@priorwork/stats/regression";
import { getVersion, saveVersion } from "../analyses";
import { createTarget } from "../targets";
import {
  addFileSource,
  addTrial,
  changeSource,
  type Person,
  PLAN,
  runJobs,
  TARGET,
  upload,
  workOn,
} from "../testing";
import { recordCut } from "../worksheets";

type Columns = Record<string, (number | string)[]>;

/** The synthetic trial that JAGS was run on, with its figures. */
export const jagsTrial = (endpoint: RegressionEndpoint): { current: Columns; historical: Columns } =>
  JSON.parse(
    readFileSync(new URL(`../../../stats/fixtures/regression/${endpoint}.json`, import.meta.url), "utf8"),
  );

export function csvOf(prefix: string, columns: Columns): string {
  const lists = Object.values(columns);
  const rows = (lists[0] ?? []).map((_, row) => [`${prefix}-${row}x`, ...lists.map((values) => values[row])]);
  return [["ID", ...Object.keys(columns)], ...rows].join("\n");
}

const EVENT = { step: "recode", column: "y", event: [1], nonEvent: [0] };
const DEFINITIONS = {
  binary: { target: {}, steps: [EVENT] },
  continuous: { target: { unit: "points" }, steps: [{ step: "continuous", column: "y" }] },
  count: {
    target: { unit: "years" },
    steps: [{ step: "count", events: "y", exposure: "time", unit: "years" }],
  },
  timeToEvent: {
    target: { unit: "months", contrast: "ratio", cutoff: "End of follow-up" },
    steps: [EVENT, { step: "survival", time: "time", unit: "months" }],
  },
} as const;

const SPLIT = { step: "split", column: "arm", control: [0], treatment: [1] };
const CHARACTERISTICS = [
  { column: "age", kind: "mean" as const },
  { column: "male", kind: "mean" as const },
  { column: "stage", kind: "shares" as const },
];

/** A project whose source and final cut hold that trial's files. The cut is sealed, unless the analyst enters it. */
export async function addCohortTrial(
  db: Database,
  endpoint: RegressionEndpoint,
  { open = false, files = jagsTrial(endpoint), baseline = CHARACTERISTICS } = {},
) {
  const first = await addTrial(db);
  const { projectId, analyst } = first;
  const { target, steps } = DEFINITIONS[endpoint];
  const definition = { ...TARGET, name: "Adjusted", endpoint, ...target };
  const { id: targetId } = await createTarget(analyst, { projectId, ...definition });
  const at = { projectId, targetId };
  const trial = { ...first, targetId, at };
  const excluded = { targetId, decision: "doNotBorrow" as const, reason: "It has no participants' rows" };
  await changeSource(analyst, {
    projectId,
    sourceId: first.sourceId,
    name: "Study A",
    harmonization: excluded,
  });
  const source = await addFileSource(trial, csvOf("OLD", files.historical), [...steps]);
  await source.edit({ baseline });
  const window = endpoint === "timeToEvent" ? "" : definition.cutoff;
  await source.decide({ window });

  const enterer = open ? analyst : trial.custodian;
  const sent = await upload(
    enterer,
    { projectId, newCut: "final", confirmUnblinding: open },
    csvOf("NEW", files.current),
  );
  const onCut = { ...at, cutId: sent.cutId ?? "" };
  const sheet = { fileId: sent.fileId, participant: "ID", steps: [...steps, SPLIT], baseline };
  await recordCut(enterer, { ...onCut, jobId: (await workOn(enterer, onCut, sheet)).jobId, window });
  return { ...trial, source, onCut, cutFileId: sent.fileId };
}

export const ADJUSTED = {
  method: "power",
  discount: PLAN.discount,
  "rationale.discount": PLAN["rationale.discount"],
  regression: "yes",
  "covariate.age": "number",
  "covariate.male": "number",
  "covariate.stage": "category",
  "regression.effectiveDraws": "1000",
  "rationale.covariates": "They are prognostic",
  "rationale.weighting": "The history is older",
};

/** Asks, lets the worker answer, and asks again. */
export async function answerTo<Input, Answer>(
  ask: (person: Person, input: Input) => Promise<{ answer: Answer }>,
  person: Person,
  input: Input,
) {
  await ask(person, input);
  await runJobs(person.db);
  return (await ask(person, input)).answer;
}

/** Saves a version, and gives it once its run has ended. */
export async function saveAndRun(person: Person, input: Parameters<typeof saveVersion>[1]) {
  const { number } = await saveVersion(person, input);
  await runJobs(person.db);
  return getVersion(person, { ...input, number });
}
