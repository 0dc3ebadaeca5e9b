// The processor time of all that the server computes for a version: its fit, standard scenarios and tipping curves.
import { cpus } from "node:os";
import type { EndpointKind } from "@priorwork/stats/schema";
import type { DraftFields } from "../src/plan";
import { computeRun } from "../src/runs";
import { planOf, TRIALS, withStandardSet } from "../src/scenarios/testing";

const ROBUST = { robust: "yes" };
const PRIORS: Record<string, DraftFields> = {
  power: { method: "power" },
  "robust pooled": { method: "pooled", ...ROBUST },
  "normalized power": { method: "normalizedPower" },
  "fixed precision": { method: "commensurate", precisionKind: "fixed" },
  "robust gamma precision": { method: "commensurate", precisionKind: "gamma", ...ROBUST },
  "robust MAP": { method: "map", ...ROBUST },
};

function milliseconds(endpoint: EndpointKind, fields: DraftFields): number {
  const { context, current } = TRIALS[endpoint];
  const plan = planOf(withStandardSet(fields, context), context);
  const start = process.cpuUsage();
  computeRun({ plan, context, current });
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

const endpoints = Object.keys(TRIALS) as EndpointKind[];
const rows = Object.entries(PRIORS).map(([name, fields]) => [
  name,
  // The first run of each warms the engine, as a worker's earlier jobs do.
  Object.fromEntries(
    endpoints.map((each) => [each, (milliseconds(each, fields), milliseconds(each, fields))]),
  ),
]);
console.log(`A version's run on two sources, ms. Node ${process.version}, ${cpus()[0]?.model}`);
console.table(Object.fromEntries(rows));
