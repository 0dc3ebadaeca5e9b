import { expect, onTestFinished, test, vi } from "vitest";
import { parseAnalysis } from ".";
import { DEFINITIONS } from "../methods/definitions";

test("a method with no form for a time to event is refused for that endpoint alone", () => {
  const borrowing = { method: "pooled", initial: { family: "gamma", shape: 1, rate: 1 } };
  const times = { endpoint: "timeToEvent", historical: [{ events: [4], exposure: [10] }], borrowing };
  const counts = { endpoint: "count", historical: [{ events: 4, exposure: 10 }], borrowing };
  expect(parseAnalysis(times).borrowing).toEqual(borrowing);

  const suits = vi.spyOn(DEFINITIONS.pooled, "suitsHazards", "get").mockReturnValue(false);
  onTestFinished(() => suits.mockRestore());
  expect(() => parseAnalysis(times)).toThrow(
    "borrowing.method: Must be another method: this one has no form for a time to event.",
  );
  expect(parseAnalysis(counts).borrowing).toEqual(borrowing);
});
