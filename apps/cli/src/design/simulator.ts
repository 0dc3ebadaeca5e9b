import { parseDesign, type Simulator, survivalSimulator } from "@priorwork/stats";
import { regressionSimulator } from "@priorwork/stats/regression";
import type { Simulated } from "./threads";

export const simulatorOf = ({ input, historical }: Simulated): Simulator =>
  historical ? regressionSimulator(input, historical) : survivalSimulator(parseDesign(input));
