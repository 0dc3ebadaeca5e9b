import { Accrual } from "../../design/follow-up";
import { type Batch, drawTruth } from "../../design/simulator";
import type { Sizes } from "../../design/types";
import { Random } from "../../numerics/random";
import { solveIncreasing } from "../../numerics/solve";
import { logistic, sum } from "../../numerics/special";
import { Refusal } from "../../schema/refusal";
import type { ArmSize } from "../../schema/types";
import type { Design } from "../design";
import { effectsOf, linkOf } from "../inference";
import { REGRESSION_LIMITS } from "../families";
import { type Likelihood, Predictor, type Rows } from "../likelihoods/likelihood";

export type DrawnTrial = { rows: Rows; phi: number[]; duration: number };

/** Above this mean, a Poisson count is drawn from its normal approximation. */
const LARGE_MEAN = 500;

function poisson(mean: number, random: Random): number {
  if (mean > LARGE_MEAN) return Math.round(mean + Math.sqrt(mean) * random.normal());
  let [count, mass, left] = [0, Math.exp(-mean), random.uniform()];
  while ((left -= mass) > 0 && mass > 0) mass *= mean / ++count;
  return count;
}

/** Future participants: the history's covariates, with the slopes that the history gives them. */
export class Population {
  private readonly likelihood: Likelihood;
  private readonly eta: Float64Array;

  /** `fitted` is the mode of the history's own fit, whose controls are the design's current rows. */
  constructor(
    private readonly design: Design,
    private readonly fitted: number[],
  ) {
    this.likelihood = design.likelihood(design.currentRows);
    this.eta = new Predictor(design.currentRows, design.baselines).at(fitted);
  }

  private armsAt(phi: number[]): number[] {
    const arms = [0, 0];
    this.likelihood.logAt(phi, arms);
    return arms;
  }

  get history(): number {
    return this.armsAt(this.fitted)[0]! + this.design.origin;
  }

  /** The parameters that give this standardized control value and this target effect. */
  private parametersOf(control: number, effect: number): number[] {
    const { design, fitted } = this;
    const { analysis, baselines, effectIndex, origin, unit } = design;
    const link = linkOf(analysis.endpoint);
    const search = { centre: 0, scale: unit };
    const moved = (shift: number) => fitted.map((value, j) => (j < baselines ? value + shift : value));
    const phi = moved(
      solveIncreasing((shift) => link(this.armsAt(moved(shift))[0]!) - link(control - origin), search),
    );
    const { of, isRatio } = effectsOf(design)[analysis.regression.target];
    const effectAt = (theta: number[]) => of({ theta, arms: this.armsAt(theta) });
    const wanted = isRatio ? Math.log(effect) : effect;
    const sign = Math.sign(effectAt(phi.with(effectIndex, unit)));
    const coefficient = solveIncreasing(
      (value) => sign * (effectAt(phi.with(effectIndex, value)) - wanted),
      search,
    );
    // A belief can reach past what is possible, and is then held at the nearest value that is.
    return phi
      .with(effectIndex, coefficient)
      .map((value) => Math.max(Math.min(value, 700 * unit), -700 * unit));
  }

  /** The rows of the history that an arm repeats: so many, or until its exposure is reached. */
  private pick(size: ArmSize | undefined, random: Random): number[] {
    const { time } = this.design.currentRows;
    const picked: number[] = [];
    const byExposure = size !== undefined && "exposure" in size;
    let left = byExposure ? size.exposure : size && "n" in size ? size.n : 0;
    while (left > 0) {
      if (picked.length === REGRESSION_LIMITS.rows)
        throw new Refusal([
          { path: "design", message: `Must need at most ${REGRESSION_LIMITS.rows} participants in an arm.` },
        ]);
      picked.push(Math.floor(random.uniform() * time.length));
      left -= byExposure ? time[picked.at(-1)!]! : 1;
    }
    return picked;
  }

  /** A stated standard deviation is the outcome's own. The covariates explain the history's share of it. */
  private residualSd(size: Sizes["control"]): number {
    const { length } = this.eta;
    const residual = Math.exp(this.fitted.at(-1)!);
    const explained = sum(Array.from(this.eta, (value) => value ** 2)) / length;
    return size && "sd" in size ? (size.sd * residual) / Math.sqrt(explained + residual ** 2) : residual;
  }

  /** Draws a batch's trials by their numbers. */
  simulator(seed: number, { sizes, conduct, truth }: Batch): (trial: number) => DrawnTrial {
    const { analysis, currentRows: source, baselines, effectIndex } = this.design;
    const { endpoint, cuts = [], regression } = analysis;
    const { isRatio } = effectsOf(this.design)[regression.target];
    const drawn = (random: Random) =>
      this.parametersOf(drawTruth(truth.control!, random), drawTruth(truth.effect!, random, isRatio));
    const isStated = typeof truth.control === "number" && typeof truth.effect === "number";
    const stated = isStated ? drawn(new Random(seed)) : undefined;
    const spreads = [sizes.control, sizes.treatment].map((size) => this.residualSd(size));
    return (trial) => {
      const stream = (name: string) => new Random([seed, trial, name]);
      const phi = stated ?? drawn(stream("beliefs"));
      const arms = [
        this.pick(sizes.control, stream("controls")),
        this.pick(sizes.treatment, stream("treated")),
      ];
      const [{ width }, size] = [source, arms.flat().length];
      const column = () => new Float64Array(size);
      const rows = {
        width,
        x: new Float64Array(size * width),
        y: column(),
        time: column(),
        weight: column().fill(1),
      };
      const accrual = conduct && new Accrual(conduct, cuts, size);
      const hazards = Float64Array.from(phi.slice(0, baselines), Math.exp);
      let person = 0;
      for (const [arm, picked] of arms.entries()) {
        const random = stream(`outcomes ${arm}`);
        for (const row of picked) {
          for (let j = 0; j < width - 1; j++) rows.x[person * width + j] = source.x[row * width + j]!;
          rows.x[(person + 1) * width - 1] = arm;
          rows.time[person] = source.time[row]!;
          const eta = this.eta[row]! + arm * phi[effectIndex]!;
          if (accrual) accrual.enrol(person, hazards, Math.exp(eta), random);
          else if (endpoint === "binary") rows.y[person] = Number(random.uniform() < logistic(phi[0]! + eta));
          else if (endpoint === "count")
            rows.y[person] = poisson(source.time[row]! * Math.exp(phi[0]! + eta), random);
          else rows.y[person] = phi[0]! + eta + spreads[arm]! * random.normal();
          person++;
        }
      }
      accrual?.close();
      for (person = 0; accrual && person < size; person++)
        [rows.time[person], rows.y[person]] = [accrual.timeOf(person), Number(accrual.hasEvent(person))];
      return { rows, phi, duration: accrual?.duration ?? 0 };
    };
  }
}
