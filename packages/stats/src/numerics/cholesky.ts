// A symmetric or triangular matrix is its lower triangle, in a square array by rows.

/**
 * The L of A = L·Lᵀ, with each of A's diagonal entries multiplied by 1 + `damping`. It holds NaN if that matrix is not
 * positive definite.
 */
export function cholesky(matrix: number[], size: number, damping = 0): number[] {
  const factor = matrix.slice();
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let value = matrix[row * size + column]! * (column === row ? 1 + damping : 1);
      for (let k = 0; k < column; k++) value -= factor[row * size + k]! * factor[column * size + k]!;
      factor[row * size + column] =
        column === row ? Math.sqrt(value) : value / factor[column * size + column]!;
    }
  }
  return factor;
}

/** Overwrites x with the solution of Lᵀ·y = x. */
export function backSubstitute(factor: number[], x: number[]): number[] {
  const size = x.length;
  for (let row = size - 1; row >= 0; row--) {
    let value = x[row]!;
    for (let k = row + 1; k < size; k++) value -= factor[k * size + row]! * x[k]!;
    x[row] = value / factor[row * size + row]!;
  }
  return x;
}

/** Solves L·Lᵀ·x = b. */
export function solveFactored(factor: number[], vector: number[]): number[] {
  const size = vector.length;
  const x = vector.slice();
  for (let row = 0; row < size; row++) {
    let value = x[row]!;
    for (let k = 0; k < row; k++) value -= factor[row * size + k]! * x[k]!;
    x[row] = value / factor[row * size + row]!;
  }
  return backSubstitute(factor, x);
}

/** Solves A·x = b, with A damped as in `cholesky`. */
export const solveDamped = (matrix: number[], vector: number[], damping: number): number[] =>
  solveFactored(cholesky(matrix, vector.length, damping), vector);
