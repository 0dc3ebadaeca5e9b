import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fit } from "../fit";
import { priorAsMixture } from ".";
import { fromRbest, toRbest } from "./rbest";

const read = (path) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${path}.json`, import.meta.url), "utf8"));
const priorOnly = (name) => ({ ...read(`cases/${name}`).analysis, current: undefined });

/** A prior's probabilities above some values: data with a vanishing size leave it as it is. */
function tails(analysis, thresholds) {
  const { endpoint } = analysis;
  const nothing = endpoint === "count" ? { events: 0, exposure: 1e-20 } : { mean: 0, sd: 1e20, n: 1 };
  return fit({ ...analysis, variance: "known", current: { control: nothing }, thresholds }).control.above;
}

describe("a fitted mixture", () => {
  test.each([
    ["speed-map-counts", 0.1, 0.08],
    ["speed-map-continuous", -100, 5],
  ])("is as close to the prior of %s as it says", (name, from, step) => {
    const analysis = priorOnly(name);
    const { mixture } = fit(analysis);
    const pinned = { ...analysis, borrowing: { method: "given", prior: mixture.prior } };
    const thresholds = Array.from({ length: 20 }, (_, index) => from + step * index);
    const [exact, fitted] = [tails(analysis, thresholds), tails(pinned, thresholds)];
    const gap = Math.max(...exact.map((above, index) => Math.abs(above - fitted[index])));
    expect(gap).toBeLessThan(1.02 * mixture.largestGap);
    expect(gap).toBeGreaterThan(0.6 * mixture.largestGap);
    expect(mixture.largestGap).toBeLessThan(0.003);
    // Pinsker's inequality.
    expect(mixture.divergence).toBeGreaterThan(2 * gap ** 2);
    expect(mixture.divergence).toBeLessThan(0.002);
  });

  test("gives an ELIR within the range of RBesT's seeds, and says whose it is", () => {
    const { ess } = fit(priorOnly("published-spondylitis-map"));
    expect(ess.elirOf).toBe("mixture");
    expect(ess.elirResponseScale).toBeGreaterThan(33.9);
    expect(ess.elirResponseScale).toBeLessThan(39.3);
  });

  test("keeps a robust prior's vague part as stated", () => {
    const { prior, informative } = fit(priorOnly("published-spondylitis-robust-map")).mixture;
    expect(prior.components.at(-1)).toEqual({ weight: expect.closeTo(0.2, 12), family: "beta", a: 1, b: 1 });
    expect(prior.components[0].weight).toBeCloseTo(0.8 * informative.components[0].weight, 12);
  });

  test("gives no ELIR where no mixture is close", () => {
    const vague = { family: "gamma", shape: 0.001, rate: 0.001 };
    const { mixture, ess } = fit({
      endpoint: "binary",
      historical: [{ events: 20, n: 100 }],
      borrowing: { method: "commensurate", initial: { family: "beta", a: 1, b: 1 }, precision: vague },
    });
    expect(mixture.largestGap).toBeGreaterThan(0.4);
    expect([mixture.divergence, ess.elir, ess.elirOf]).toEqual([null, null, undefined]);
  });

  test("is not needed for a closed form, which is exported as it is", () => {
    const analysis = {
      endpoint: "binary",
      historical: [{ events: 24, n: 120 }],
      borrowing: { method: "power", discount: 0.5, initial: { family: "beta", a: 1, b: 1 } },
    };
    expect(fit(analysis).mixture).toBeUndefined();
    expect(priorAsMixture(analysis).prior.components).toEqual([{ weight: 1, family: "beta", a: 13, b: 49 }]);
  });
});

describe("RBesT's JSON", () => {
  test.each([
    [
      "beta",
      [
        { weight: 0.75, a: 12.5, b: 36 },
        { weight: 0.25, a: 1, b: 1 },
      ],
      undefined,
    ],
    ["gamma", [{ weight: 1, shape: 20, rate: 4 }], undefined],
    [
      "normal",
      [
        { weight: 0.2, mean: 0, sd: 88 },
        { weight: 0.8, mean: -49.5, sd: 12 },
      ],
      88,
    ],
  ])("is read and written for a %s mixture", (family, parts, referenceSd) => {
    const written = read(`rbest/${family}`);
    const imported = fromRbest(written);
    const prior = { family: "mixture", components: parts.map((part) => ({ family, ...part })) };
    expect(imported).toEqual({ family, prior, referenceSd });
    const exported = toRbest(prior, referenceSd);
    expect(exported.comp).toEqual(written.comp);
    expect(exported.meta).toMatchObject({ dim: written.meta.dim, class: written.meta.class });
    expect(fromRbest(exported)).toEqual(imported);
  });

  test("takes a gamma by its rate", () => {
    expect(toRbest({ family: "gamma", shape: 2, scale: 4 }).comp).toEqual([[1], [2], [0.25]]);
  });

  const { meta, comp } = read("rbest/gamma");
  test.each([
    [{ comp }, "meta: Must be the attributes"],
    [{ comp, meta: { ...meta, class: ["mvnormMix", "mix"] } }, "meta.class"],
    [{ comp, meta: { ...meta, likelihood: ["exp"] } }, 'meta.likelihood: Must be "poisson"'],
    [{ comp, meta: { ...meta, link: ["log"] } }, "meta.link"],
    [{ meta, comp: [[1], [20]] }, "comp: Must be three rows"],
    [{ meta, comp: [[1], [20], [0]] }, "comp.2.0: Must be a positive number; got 0."],
    [{ meta, comp: [[0.7], [20], [4]] }, "comp.0: Must be a mixture whose weights sum to 1"],
  ])("is refused in case %#", (json, message) => {
    expect(() => fromRbest(json)).toThrow(message);
  });
});
