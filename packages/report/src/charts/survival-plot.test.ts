import { kaplanMeier } from "@priorwork/stats/survival";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { SurvivalPlot } from "./survival-plot";
import { riskRows, stepPaths } from "./survival-steps";

const riskTimes = [0, 2, 4];
const curve = {
  ...kaplanMeier({ times: [1, 2, 4], events: [1, 0, 1], censored: [0, 1, 1] }, { riskTimes }),
  series: "observedHistory",
  label: "Study",
};

test("the steps fall at the events, and a tick marks each censoring", () => {
  // Survival is 3/4 from time 1, and 3/8 from time 4.
  expect(
    stepPaths(
      curve,
      (time) => 10 * time,
      (share) => 80 * share,
    ),
  ).toEqual({
    steps: "M0 80H10V60H20V60H40V30",
    ticks: "M20 57v6M40 27v6",
  });
});

function textsOf(plot) {
  const props = {
    title: "",
    timeLabel: "",
    riskTimes,
    observed: [curve],
    curves: [],
    cuts: [],
    width: 600,
    height: 300,
  };
  const markup = renderToStaticMarkup(SurvivalPlot({ ...props, ...plot }));
  return [...markup.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
}

test("a few studies each have a line of their own, and many are counted together", () => {
  expect(new Set(riskRows(Array(4).fill(curve)).map(({ dashes }) => dashes)).size).toBe(4);
  expect(textsOf({ observed: Array(5).fill(curve) }).slice(-4)).toEqual(["5 studies", "20", "15", "10"]);
});

test("a cut has no label where another, or the landmark's, already stands", () => {
  const labels = textsOf({ cuts: [1.11, 1.12, 2.95, 3.55], landmark: 3 }).filter((text) =>
    text.includes("."),
  );
  expect(labels).toEqual(["1.11", "3.55"]);
});
