import { type DialName, dialOf, METHOD_NAMES, type MethodName } from "@priorwork/stats/schema";
import { commensurate } from "./commensurate";
import { given } from "./given";
import { map } from "./map";
import type { Dial, Method, MethodFor } from "./method";
import { none } from "./none";
import { normalizedPower } from "./normalized-power";
import { pooled } from "./pooled";
import { power } from "./power";

export type * from "./controls";

const METHODS: { [Name in MethodName]: MethodFor<Name> } = {
  none,
  given,
  pooled,
  power,
  normalizedPower,
  commensurate,
  map,
};

export const methodFor = (name: MethodName): Method => METHODS[name];

export const DIALS = Object.fromEntries(
  METHOD_NAMES.filter(dialOf).map((name) => [dialOf(name), methodFor(name).dial]),
) as Record<DialName, Dial>;

export const isDial = (name: string): name is DialName => Object.hasOwn(DIALS, name);

/** One thing about every method's dial, by the dial's name. */
export const ofEachDial = (key: "name" | "solved") =>
  Object.fromEntries(Object.entries(DIALS).map(([name, dial]) => [name, dial[key]])) as Record<
    DialName,
    string
  >;
