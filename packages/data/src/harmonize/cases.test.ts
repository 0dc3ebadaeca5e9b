import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTable } from "../readers";
import { harmonize } from ".";

const folder = new URL("../../fixtures/harmonize/", import.meta.url);
const read = (path) => readFileSync(new URL(path, folder));

test.each(readdirSync(folder).filter((name) => name.endsWith(".json")))("%s", (name) => {
  const { harmonization, expected } = JSON.parse(read(name).toString());
  const { data, ...spec } = harmonization;
  const result = harmonize({ table: readTable(read(data), data) }, spec);
  for (const [path, value] of Object.entries(expected)) expect(result).toHaveProperty(path, value);
});

test.each([
  ["reversed-coding", { events: 24, n: 120 }, { events: 24, n: 120 }],
  ["day-30", { events: 28, n: 100 }, { events: 17, n: 100 }],
  ["eligibility", { events: 23, n: 100 }, { events: 9, n: 60 }],
])("the flow of %s runs from the recorded outcome to the harmonized one", (name, recorded, harmonized) => {
  const { data, ...spec } = JSON.parse(read(`${name}.json`).toString()).harmonization;
  const { flow, summary } = harmonize({ table: readTable(read(data), data) }, spec);
  expect([flow[0].outcomeBefore, flow.at(-1).outcomeAfter, summary]).toEqual([
    recorded,
    harmonized,
    harmonized,
  ]);
});
