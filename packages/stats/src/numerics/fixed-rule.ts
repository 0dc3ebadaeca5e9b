import { CheckedSum } from "./checked-sum";
import { coordinateFor, type Landmark } from "./coordinate";
import type { LogFunction } from "./quadrature";

const STEP = 0.13;
/** The nodes reach this far down the density, in logs, which leaves room for a function that tilts it. */
const DROP = 38;
const MOST_NODES_A_SIDE = 60;
const END_SHARE = 1e-10;

/**
 * Averages many functions over one unimodal density, on nodes chosen once. The average's logarithm is `undefined`
 * where the nodes are too few or too close in for the function; the adaptive rule then has to take over.
 */
export function fixedRule(
  logDensity: LogFunction,
  landmark: Landmark,
): (logF: LogFunction) => number | undefined {
  const coordinate = coordinateFor([landmark]);
  const side = (direction: number) => {
    const nodes: { x: number; logWeight: number }[] = [];
    for (let index = direction < 0 ? -1 : 0; nodes.length < MOST_NODES_A_SIDE; index += direction) {
      const x = coordinate.toX(index * STEP);
      nodes.push({ x, logWeight: Math.log(STEP * coordinate.slope) + logDensity(x) });
      if (nodes.at(-1)!.logWeight < -DROP) break;
    }
    return nodes;
  };
  const nodes = [...side(-1).reverse(), ...side(1)];
  const points = Float64Array.from(nodes, ({ x }) => x);
  const logWeights = Float64Array.from(nodes, ({ logWeight }) => logWeight);
  const logs = new Float64Array(nodes.length);

  return (logF) => {
    let peak = -Infinity;
    for (let i = 0; i < points.length; i++)
      peak = Math.max(peak, (logs[i] = logWeights[i]! + logF(points[i]!)));
    if (!(Math.exp(Math.max(logs[0]!, logs.at(-1)!) - peak) < END_SHARE)) return undefined;
    const sum = new CheckedSum();
    for (let i = 0; i < logs.length; i++) sum.add(i, Math.exp(logs[i]! - peak));
    return sum.isSettled() ? peak + Math.log(sum.total) : undefined;
  };
}
