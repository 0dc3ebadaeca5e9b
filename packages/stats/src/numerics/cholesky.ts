/**
 * Solves A·x = b for a positive definite A, given as its lower triangle in a square array by rows, with each diagonal
 * entry multiplied by 1 + `damping`. The result holds NaN if that matrix is not positive definite.
 */
export function solveDamped(matrix: number[], vector: number[], damping: number): number[] {
  const size = vector.length;
  const factor = matrix.slice();
  const x = vector.slice();
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let value = matrix[row * size + column]! * (column === row ? 1 + damping : 1);
      for (let k = 0; k < column; k++) value -= factor[row * size + k]! * factor[column * size + k]!;
      factor[row * size + column] =
        column === row ? Math.sqrt(value) : value / factor[column * size + column]!;
    }
    let value = x[row]!;
    for (let k = 0; k < row; k++) value -= factor[row * size + k]! * x[k]!;
    x[row] = value / factor[row * size + row]!;
  }
  for (let row = size - 1; row >= 0; row--) {
    let value = x[row]!;
    for (let k = row + 1; k < size; k++) value -= factor[k * size + row]! * x[k]!;
    x[row] = value / factor[row * size + row]!;
  }
  return x;
}
