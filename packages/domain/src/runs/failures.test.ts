import { expect, test } from "vitest";
import { fitOrReason } from "./failures";

const treatment = { mean: 3, sd: 2, n: 40 };

test.each([
  [{ current: { treatment }, borrowing: { method: "none" } }, /^The model must /],
  [
    { current: { control: { ...treatment, sd: -1 } }, borrowing: { method: "none" } },
    /^The control arm's outcomes must /,
  ],
])("a refusal names its subject, and no path of an analysis file: %#", (analysis, reason) => {
  expect(fitOrReason({ endpoint: "continuous", ...analysis })).toMatch(reason);
});
