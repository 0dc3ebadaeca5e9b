import type { MethodName } from "@priorwork/stats/schema";
import { commensurate } from "./commensurate";
import { given } from "./given";
import type { DraftMethod } from "./method";
import { none } from "./none";
import { pooled } from "./pooled";
import { power } from "./power";

export const METHODS: Record<MethodName, DraftMethod> = { none, given, pooled, power, commensurate };
