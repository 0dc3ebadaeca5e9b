import { type Distribution, FLAT, only, type Prior, update } from "../distributions/distribution";
import { priorFrom } from "../distributions/from-spec";
import type { Evidence } from "../endpoints/endpoint";
import type { PriorSpec } from "../schema/types";
import type { History } from "./method";

export const posteriorOf = (prior: Prior, { likelihood, shape }: Evidence): Distribution =>
  prior === FLAT ? only(shape) : update(prior, likelihood).posterior;

export const pooledEvidence = ({ endpoint, studies }: History): Evidence =>
  endpoint.pool(studies.map((arm) => ({ arm, discount: 1 })));

/** The initial prior updated by all the history. */
export const pooledPosterior = (initial: PriorSpec, history: History): Distribution =>
  posteriorOf(priorFrom(initial), pooledEvidence(history));
