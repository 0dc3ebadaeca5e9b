import { bounded, boundedExp } from "./bounded-exp";
import { emptyExpansion, type Expansion, type Likelihood, Predictor, type Rows } from "./likelihood";

export class Logistic implements Likelihood {
  private readonly predictor: Predictor;

  constructor(private readonly rows: Rows) {
    this.predictor = new Predictor(rows, 1);
  }

  logAt(phi: number[], arms?: number[]): number {
    const { x, y, weight, width } = this.rows;
    const eta = this.predictor.at(phi);
    const intercept = phi[0]!;
    const effect = bounded(phi[width]!);
    const oddsRatio = Math.exp(effect);
    let product = 1;
    let total = 0;
    let control = 0;
    let treatment = 0;
    for (let i = 0; i < y.length; i++) {
      const logOdds = bounded(intercept + eta[i]!);
      const odds = boundedExp(logOdds);
      const treatedOdds = odds * oddsRatio;
      const treated = x[(i + 1) * width - 1]!;
      total += weight[i]! * y[i]! * (logOdds + treated * effect);
      // Neighbours of equal weight share one logarithm.
      product *= 1 + treated * treatedOdds + (1 - treated) * odds;
      if (i + 1 === y.length || weight[i + 1] !== weight[i] || product > 1e100) {
        total -= weight[i]! * Math.log(product);
        product = 1;
      }
      if (!arms) continue;
      control += odds / (1 + odds);
      treatment += treatedOdds / (1 + treatedOdds);
    }
    arms?.splice(0, 2, control / y.length, treatment / y.length);
    return total;
  }

  expand(phi: number[]): Expansion {
    const { x, y, weight, width } = this.rows;
    const expansion = emptyExpansion(phi.length);
    this.predictor.at(phi).forEach((eta, i) => {
      const odds = boundedExp(phi[0]! + eta + x[(i + 1) * width - 1]! * phi[width]!);
      const residual = (weight[i]! * (y[i] ? 1 : -odds)) / (1 + odds);
      const curvature = (weight[i]! * odds) / (1 + odds) ** 2;
      this.predictor.addToBaseline(expansion, i, 0, residual, curvature);
      this.predictor.addToSlopes(expansion, i, residual, curvature);
    });
    return expansion;
  }
}
