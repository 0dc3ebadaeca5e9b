import { parseAnalysis, Refusal } from "@priorwork/stats/schema";
import { byInterval } from "@priorwork/stats/survival";
import { expect, test } from "vitest";
import { oneParameterScript } from "../one-parameter";
import { survivalScript } from "../survival";

const borrowing = { method: "pooled", initial: { family: "gamma", shape: 1, rate: 1 } };
const analysisOf = (endpoint, study) => parseAnalysis({ endpoint, historical: [study], borrowing });

test.each([
  ["a count", oneParameterScript, analysisOf("count", { events: 4, exposure: 10 })],
  ["a time to event", survivalScript, byInterval(analysisOf("timeToEvent", { events: [4], exposure: [10] }))],
])("a method without an R script is refused with a reason, for %s", (_, script, analysis) => {
  const write = () =>
    script({ ...analysis, borrowing: { method: "unscripted" } }, { prior: {} }, "Synthetic");
  expect(write).toThrow(Refusal);
  expect(write).toThrow("This method has no R script to check it with.");
});
