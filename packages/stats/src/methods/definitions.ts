import { commensurate } from "./commensurate/definition";
import type { Definition } from "./definition";
import { given } from "./given/definition";
import { map } from "./map/definition";
import { none } from "./none/definition";
import { normalizedPower } from "./normalized-power/definition";
import { pooled } from "./pooled/definition";
import { power } from "./power/definition";

/** In the order in which they are offered. Once a method is here, the compiler names whatever else it needs. */
export const DEFINITIONS = { none, given, pooled, power, normalizedPower, commensurate, map };

export type MethodName = keyof typeof DEFINITIONS;
type SpecIn<Each> = Each extends Definition<infer Spec, string | undefined> ? Spec : never;
export type MethodSpec = SpecIn<(typeof DEFINITIONS)[MethodName]>;
export type SpecOf<Name extends MethodName> = Extract<MethodSpec, { method: Name }>;
export type DialName<Name extends MethodName = MethodName> = NonNullable<(typeof DEFINITIONS)[Name]["dial"]>;

export const METHOD_NAMES = Object.keys(DEFINITIONS) as MethodName[];

export const dialOf = (method: MethodName): DialName | undefined => DEFINITIONS[method].dial;

/** Whether a method builds its prior from `historical`. */
export const usesHistory = (method: MethodName): boolean => DEFINITIONS[method].studies !== "unused";

export const suitsHazards = (method: MethodName): boolean => DEFINITIONS[method].suitsHazards;

/** The settings that say how much is borrowed. */
export const BORROWING_SETTINGS = [
  "informativeWeight",
  ...new Set(METHOD_NAMES.flatMap((method) => dialOf(method) ?? [])),
] as const;
export type BorrowingSetting = (typeof BORROWING_SETTINGS)[number];

/** Those, the width of the vague part, and an assumed bias in the history. */
export const TIPPING_SETTINGS = [...BORROWING_SETTINGS, "vagueWidth", "bias"] as const;
export type TippingSetting = (typeof TIPPING_SETTINGS)[number];
