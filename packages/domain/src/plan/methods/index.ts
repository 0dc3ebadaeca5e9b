import type { MethodName } from "@priorwork/stats/schema";
import { commensurate } from "./commensurate";
import { given } from "./given";
import { map } from "./map";
import type { DraftMethod } from "./method";
import { none } from "./none";
import { normalizedPower } from "./normalized-power";
import { pooled } from "./pooled";
import { power } from "./power";

export const METHODS: Record<MethodName, DraftMethod> = {
  none,
  given,
  pooled,
  power,
  normalizedPower,
  commensurate,
  map,
};
