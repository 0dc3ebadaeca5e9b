import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { logSumExp } from "./special";

/** Each makes one 32-bit word of the generator's state. */
const MULTIPLIERS = [0x85ebca6b, 0xc2b2ae35, 0x9e3779b1, 0x27d4eb2f];
const WARM_UP = 16;

function hash(text: string, multiplier: number): number {
  let word = multiplier;
  for (let i = 0; i < text.length; i++) {
    word = Math.imul(word ^ text.charCodeAt(i), multiplier);
    word ^= word >>> 15;
  }
  return word;
}

/** A stream of draws that depends only on the JSON of its seed. */
export class Random {
  private readonly generator;
  private spare = NaN;

  constructor(seed: unknown) {
    const text = JSON.stringify(seed);
    this.generator = xoroshiro128plusFromState(MULTIPLIERS.map((multiplier) => hash(text, multiplier)));
    for (let i = 0; i < WARM_UP; i++) this.generator.next();
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    return uniformFloat64(this.generator) || Number.EPSILON / 4;
  }

  exponential(): number {
    return -Math.log(this.uniform());
  }

  /** By the polar method, which gives two at a time. */
  normal(): number {
    const { spare } = this;
    this.spare = NaN;
    if (!Number.isNaN(spare)) return spare;
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const factor = Math.sqrt((-2 * Math.log(square)) / square);
      this.spare = y * factor;
      return x * factor;
    }
  }

  /** The logarithm of a Gamma(shape, 1) draw (Marsaglia and Tsang, 2000), which a tiny shape cannot underflow. */
  logGamma(shape: number): number {
    if (shape < 1) return this.logGamma(shape + 1) - this.exponential() / shape;
    const d = shape - 1 / 3;
    for (;;) {
      const z = this.normal();
      const offset = z / Math.sqrt(9 * d);
      if (offset <= -1) continue;
      const uniform = this.uniform();
      const growth = offset * (3 + offset * (3 + offset));
      const isAccepted =
        uniform < 1 - 0.0331 * z * z * z * z ||
        Math.log(uniform) < (z * z) / 2 + d * (3 * Math.log1p(offset) - growth);
      if (isAccepted) return Math.log(d * (1 + offset) * (1 + offset) * (1 + offset));
    }
  }
}

/** Draws an index, in proportion to the exponentials of these. */
export function indexSampler(logWeights: number[]): (random: Random) => number {
  if (logWeights.length === 1) return () => 0;
  const logTotal = logSumExp(logWeights);
  let total = 0;
  const running = logWeights.map((logWeight) => (total += Math.exp(logWeight - logTotal)));
  return (random) => {
    const target = random.uniform() * total;
    let [low, high] = [0, running.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (running[middle]! >= target) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}
