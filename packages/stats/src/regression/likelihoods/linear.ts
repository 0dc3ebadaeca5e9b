import { bounded } from "./bounded-exp";
import { emptyExpansion, type Expansion, type Likelihood, Predictor, type Rows } from "./likelihood";

/** Works from cross-products, so a draw costs the same however many rows there are. Covariates must be centred. */
export class Linear implements Likelihood {
  /** The expansion of minus half the residual sum of squares, at zero. */
  private readonly products: Expansion;
  private readonly squares: number;
  private readonly total: number;

  constructor(rows: Rows) {
    const { y, weight, width } = rows;
    const predictor = new Predictor(rows, 1);
    this.products = emptyExpansion(width + 2);
    y.forEach((value, i) => {
      predictor.addToBaseline(this.products, i, 0, weight[i]! * value, weight[i]!);
      predictor.addToSlopes(this.products, i, weight[i]! * value, weight[i]!);
    });
    this.squares = y.reduce((total, value, i) => total + weight[i]! * value * value, 0);
    this.total = this.products.information[0]!;
  }

  /** The residuals' products with each column, and their sum of squares. */
  private residuals(phi: number[]): { products: number[]; squares: number } {
    const { gradient, information } = this.products;
    const size = phi.length;
    const products = gradient.slice();
    let squares = this.squares;
    for (let j = 0; j < size - 1; j++) {
      for (let k = 0; k < size - 1; k++)
        products[j]! -= information[k <= j ? j * size + k : k * size + j]! * phi[k]!;
      squares -= phi[j]! * (gradient[j]! + products[j]!);
    }
    return { products, squares };
  }

  logAt(phi: number[], arms?: number[]): number {
    const logSd = bounded(phi.at(-1)!);
    arms?.splice(0, 2, phi[0]!, phi[0]! + phi.at(-2)!);
    return -this.total * logSd - (this.residuals(phi).squares * Math.exp(-2 * logSd)) / 2;
  }

  expand(phi: number[]): Expansion {
    const precision = Math.exp(-2 * phi.at(-1)!);
    const { products, squares } = this.residuals(phi);
    const scaled = (values: number[]) => values.map((value) => value * precision);
    // For log σ, the mean of the observed and expected information: they meet at the mode, and it keeps steps short.
    return {
      gradient: scaled(products).with(-1, squares * precision - this.total),
      information: scaled(this.products.information).with(-1, squares * precision + this.total),
    };
  }
}
