import { expect, test } from "vitest";
import { cutPoints, lifeTableOf, onCuts } from ".";

// Thirds of 6 are 2 and 4, and no event lies between those. A third of 0.6 rounds to just under 0.2.
test.each([[[1, 2, 6]], [[0.1, 0.2, 0.6]]])("even cuts of %j leave no interval without an event", (times) => {
  const table = lifeTableOf({ times, events: [1, 1, 1] });
  const cuts = cutPoints(table, { rule: "equalWidths", intervals: 3 });
  expect(onCuts(table, cuts).events).toEqual([2, 1]);
});
