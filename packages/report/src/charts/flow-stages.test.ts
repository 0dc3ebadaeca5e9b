import { expect, test } from "vitest";
import { exposureUnitOf, outcomeInWords } from "./flow-stages";

test("a share of participants and a rate over time have different names", () => {
  expect(outcomeInWords({ events: 30, n: 120 })).toBe("Event rate 0.250 (30/120)");
  expect(outcomeInWords({ events: 30, exposure: 1200 })).toBe("Events per unit of time 0.0250 (30 in 1200)");
});

test("a rate is per the unit that the steps end in", () => {
  const unit = exposureUnitOf([{ step: "survival", time: "AVAL", unit: "days", to: "years" }]);
  expect(outcomeInWords({ events: 3, exposure: 1200 }, unit)).toBe(
    "Events per person-year 0.00250 (3 in 1200)",
  );
});
