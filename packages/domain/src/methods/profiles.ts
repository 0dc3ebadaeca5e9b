import type { MethodName } from "@priorwork/stats/schema";
import { commensurate } from "./commensurate/profile";
import { given } from "./given/profile";
import { map } from "./map/profile";
import { none } from "./none/profile";
import { normalizedPower } from "./normalized-power/profile";
import { pooled } from "./pooled/profile";
import { power } from "./power/profile";
import type { Choice, Profile } from "./profile";

const PROFILES = { none, given, pooled, power, normalizedPower, commensurate, map } satisfies Record<
  MethodName,
  Profile
>;

export const METHODS: Record<MethodName, Profile> = PROFILES;

export type MethodChoice = { [Name in MethodName]: keyof (typeof PROFILES)[Name]["choices"] }[MethodName];

export const choicesOf = (method: MethodName) => Object.keys(METHODS[method].choices) as MethodChoice[];

/** One thing about each choice of every method, by the choice's name. */
export function ofEachChoice<Key extends keyof Choice>(key: Key) {
  const choices = Object.values(METHODS).flatMap((method) => Object.entries(method.choices));
  return Object.fromEntries(choices.map(([name, choice]) => [name, choice[key]])) as Record<
    MethodChoice,
    Choice[Key]
  >;
}

const DIMENSIONS = new Map(Object.values(METHODS).flatMap(({ fields }) => Object.entries(fields)));

/** The power of the outcome's unit that a method's field is measured in, if its method says. */
export function dimensionOf(field: string): number | undefined {
  const [name = "", ...parts] = field.split(".");
  const dimension = DIMENSIONS.get(name);
  if (typeof dimension !== "object") return dimension;
  return Object.entries(dimension).find(([part]) => part === parts.at(-1))?.[1];
}

const SHARED_FIELDS = [
  "method",
  "priorOrigin",
  "robust",
  "informativeWeight",
  "weightRule",
  "selfAdapting",
  "vague",
];

/** The fields that set the borrowing prior, under any method. */
export const BORROWING_FIELDS = new RegExp(`^(${[...SHARED_FIELDS, ...DIMENSIONS.keys()].join("|")})(\\.|$)`);
