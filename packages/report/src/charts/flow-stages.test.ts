import { expect, test } from "vitest";
import { outcomeInWords } from "./flow-stages";

test("a share of participants and a rate over time have different names", () => {
  expect(outcomeInWords({ events: 30, n: 120 })).toBe("Event rate 0.250 (30/120)");
  expect(outcomeInWords({ events: 30, exposure: 1200 })).toBe("Events per unit of time 0.0250 (30 in 1200)");
});
