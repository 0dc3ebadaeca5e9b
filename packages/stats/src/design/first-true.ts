/** The first whole number from `low` to `high` that passes a test which all later ones pass too, or `high` + 1. */
export function firstTrue(
  passes: (value: number) => boolean,
  guess: number,
  low: number,
  high: number,
): number {
  let fails = low - 1;
  let holds = high + 1;
  let next = Math.min(Math.max(guess, low), high);
  // Strides double away from the guess until they leave the bracket, which is then halved.
  for (let stride = 1; holds - fails > 1; stride *= 2) {
    const passed = passes(next);
    if (passed) holds = next;
    else fails = next;
    next += passed ? -stride : stride;
    if (!(next > fails && next < holds)) next = Math.floor((fails + holds) / 2);
  }
  return holds;
}
