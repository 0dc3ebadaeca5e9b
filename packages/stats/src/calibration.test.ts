import { describe, expect, test } from "vitest";
import { fit } from "./fit";

// Simulation-based calibration: when the truth is drawn from the model that is fitted, its posterior rank is uniform.

const TRIALS = 200;
/** Kolmogorov's distance exceeds this in 1% of uniform samples. */
const CRITICAL = 1.63 / Math.sqrt(TRIALS);

function generator(seed) {
  const uniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const normal = (mean, sd) =>
    mean + sd * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const exponential = () => -Math.log(uniform());
  const binomial = (n, risk) => ({
    events: Array.from({ length: n }, uniform).filter((u) => u < risk).length,
    n,
  });
  const poisson = (exposure, rate) => {
    let events = 0;
    for (let time = exponential(); time < exposure * rate; time += exponential()) events++;
    return { events, exposure };
  };
  return { uniform, normal, exponential, binomial, poisson };
}

const flatBeta = { family: "beta", a: 1, b: 1 };
const gamma = (shape, rate) => ({ family: "gamma", shape, rate });

const MODELS = {
  map: {
    endpoint: "binary",
    initial: flatBeta,
    borrowing: {
      method: "map",
      meanPrior: { family: "normal", mean: -1, sd: 1 },
      heterogeneityPrior: { family: "halfNormal", scale: 1 },
    },
    draw({ normal, binomial }) {
      const [mean, tau] = [normal(-1, 1), Math.abs(normal(0, 1))];
      const risk = () => 1 / (1 + Math.exp(-normal(mean, tau)));
      const truth = risk();
      return {
        truth,
        historical: [15, 80, 200].map((n) => binomial(n, risk())),
        control: binomial(12, truth),
      };
    },
  },
  normalizedPower: {
    endpoint: "binary",
    initial: flatBeta,
    borrowing: {
      method: "normalizedPower",
      initial: flatBeta,
      discountPrior: { family: "beta", a: 0.5, b: 1 },
    },
    draw({ uniform, binomial }) {
      const discount = uniform() ** 2;
      const logRatio = (risk) => 30 * Math.log(risk / 0.3) + 70 * Math.log((1 - risk) / 0.7);
      let truth = uniform();
      while (Math.log(uniform()) > discount * logRatio(truth)) truth = uniform();
      return { truth, historical: [{ events: 30, n: 100 }], control: binomial(12, truth) };
    },
  },
  commensurate: {
    endpoint: "count",
    initial: gamma(2, 2),
    borrowing: { method: "commensurate", initial: gamma(2, 2), precision: gamma(3, 0.5) },
    draw({ normal, exponential, poisson }) {
      const past = (exponential() + exponential()) / 2;
      const precision = (exponential() + exponential() + exponential()) / 0.5;
      const truth = past * Math.exp(normal(0, precision ** -0.5));
      return { truth, historical: [poisson(60, past)], control: poisson(5, truth) };
    },
  },
};

function distanceFromUniform({ endpoint, draw }, borrowing) {
  const random = generator(20270102);
  const ranks = Array.from({ length: TRIALS }, () => {
    const { truth, historical, control } = draw(random);
    return fit({ endpoint, historical, current: { control }, borrowing, thresholds: [truth] }).control
      .above[0];
  }).sort((a, b) => a - b);
  return Math.max(
    ...ranks.map((rank, index) => Math.max(rank - index / TRIALS, (index + 1) / TRIALS - rank)),
  );
}

describe.each(Object.entries(MODELS))("truths drawn from the %s model", (_, model) => {
  test("have uniform ranks under it", { timeout: 60_000 }, () => {
    expect(distanceFromUniform(model, model.borrowing)).toBeLessThan(CRITICAL);
  });

  test("do not under full pooling", () => {
    expect(distanceFromUniform(model, { method: "pooled", initial: model.initial })).toBeGreaterThan(
      CRITICAL,
    );
  });
});
