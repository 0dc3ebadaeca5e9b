import fc from "fast-check";
import { expect, test } from "vitest";
import { aroundLabels, clearOfCurves, clearOfLines, reachOf, sideBySide } from "./label-places";

const PLOT = { from: 0, to: 400 };

test("a stretch's name leaves the middle only for a line, and only if there is room", () => {
  expect(clearOfLines("Rule met", PLOT, [40])).toBe(200);
  expect(clearOfLines("Rule met", PLOT, [190])).toBe(295);
  expect(clearOfLines("Rule met", { from: 0, to: 80 }, [40])).toBe(40);
});

test("labels that are far apart stay on their lines", () => {
  const labels = [300, 100].map((at) => ({ at, label: "0.25" }));
  expect(sideBySide(labels, PLOT)).toEqual([300, 100]);
});

test("labels that fit never overlap, swap or leave the plot", () => {
  const label = fc.record({ at: fc.integer({ min: 0, max: 400 }), label: fc.string({ maxLength: 12 }) });
  fc.assert(
    fc.property(fc.array(label, { maxLength: 4 }), (labels) => {
      const sorted = labels.toSorted((a, b) => a.at - b.at);
      const edges = sideBySide(sorted, PLOT).flatMap((at, index) =>
        [-1, 1].map((side) => Math.round(at + side * reachOf(sorted[index].label) + 0.001)),
      );
      expect([0, ...edges, 400]).toEqual([0, ...edges, 400].toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test("a label takes the first place that no curve runs through", () => {
  const falling = Array.from({ length: 41 }, (_, step) => ({ x: 10 * step, y: 5 * step }));
  const places = [360, 40].map((x) => ({ x, y: 185 }));
  expect(clearOfCurves("Target 80%", places, [falling])).toBe(places[1]);
  expect(clearOfCurves("Target 80%", places, [])).toBe(places[0]);
});

test("a line breaks for a label that cannot make way for it", () => {
  const labels = [{ at: 200, y: 32, label: "Borrowing helps" }];
  expect(aroundLabels(210, { from: 18, to: 118 }, labels)).toEqual([
    { from: 18, to: 21 },
    { from: 35, to: 118 },
  ]);
  expect(aroundLabels(260, { from: 18, to: 118 }, labels)).toEqual([{ from: 18, to: 118 }]);
});
