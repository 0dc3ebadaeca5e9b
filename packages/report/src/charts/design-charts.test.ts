import type { DesignView } from "@priorwork/domain/design";
import { expect, test } from "vitest";
import { boundaryChart, boundaryTable, operatingCharts } from ".";

const boundary = (...treatment) => ({
  arms: 2,
  discrete: true,
  control: [0, 1],
  treatment,
  treatmentSpan: { from: 0, to: 5 },
});
const view: DesignView = {
  design: { assumed: { control: 0.2, effect: -0.1 }, targetPower: 0.8 },
  display: { endpoint: "binary", contrast: "difference", better: "lower", unit: "", percent: true },
  borrows: true,
  result: {
    boundary: boundary(null, { lower: null, upper: 2 }),
    noBorrowing: { boundary: boundary(null, { lower: 4, upper: null }) },
    drift: {
      axis: "control",
      x: [0.25, 0.5],
      history: 0.5,
      nullEffect: 0,
      nominal: 0.025,
      typeOneError: [0.125, 0.0625],
      power: [0.75, 0.5],
      noBorrowing: { typeOneError: [0.03125, 0.03125], power: [0.25, 0.25] },
      helps: [
        { from: 0.25, to: 0.3125 },
        { from: 0.375, to: 0.5 },
      ],
    },
  },
};

test("curves are in percent, and every stretch in which borrowing helps is marked", () => {
  const [error, power] = operatingCharts(view);
  expect(error).toMatchObject({
    x: [25, 50],
    curves: [
      { label: "No borrowing", y: [3.125, 3.125] },
      { label: "With borrowing", y: [12.5, 6.25] },
    ],
    markers: [{ at: 50 }],
    levels: [{ at: 2.5 }],
    shading: {
      spans: [
        { from: 25, to: 31.25 },
        { from: 37.5, to: 50 },
      ],
    },
  });
  expect(power.curves.at(-1).y).toEqual([75, 50]);
  expect(operatingCharts({ ...view, borrows: false })[0].curves).toMatchObject([{ label: "This design" }]);
});

test("the boundary's table closes an open end, and leaves a control outcome without success empty", () => {
  expect(boundaryTable(boundaryChart(view)).rows).toEqual([
    ["With borrowing", 0, null, null],
    ["With borrowing", 1, 0, 2],
    ["No borrowing", 0, null, null],
    ["No borrowing", 1, 4, 5],
  ]);
});
