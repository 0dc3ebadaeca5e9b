import type { MethodName } from "../schema/types";
import { commensurate } from "./commensurate";
import type { Method } from "./method";
import { pooled, power } from "./power";
import { given, none } from "./stated";

export const METHODS: Record<MethodName, Method> = { none, given, pooled, power, commensurate };
