import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { CurvePlot, type Curves } from "./curve-plot";

/** The plot reaches from 44 to 144 across, and from 118 up to 18. */
function pathsOf(y: (number | null)[], more: Partial<Curves>) {
  const curves = [{ series: "prior", label: "Prior", y, filled: true } as const];
  const frame = { id: "a", title: "", width: 162, height: 160, xAxis: { label: "" }, yLabel: "" };
  const svg = renderToStaticMarkup(
    CurvePlot({ ...frame, x: [0, 1, 2, 3, 4], curves, yRange: [0, 4], ...more }),
  );
  return [...svg.split("clip-path")[1].matchAll(/ d="(.*?)"/g)].map(([, d]) => d);
}

test("a curve and its fill break where it has no value", () => {
  expect(pathsOf([0, 1, null, 4, 2], {})).toEqual([
    "M44,118L69,93L69,118L44,118ZM119,18L144,68L144,118L119,118Z",
    "M44,118L69,93M119,18L144,68",
  ]);
});

test("a bar reaches halfway to each neighbour", () => {
  expect(pathsOf([1, 2], { x: [0, 1], bars: true })).toEqual([
    expect.stringMatching(/^M44,93L94,93L94,68L144,68L144,118/),
  ]);
});
