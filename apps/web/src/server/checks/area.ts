import { ROLES } from "@priorwork/domain/access";
import type { Person } from "@priorwork/services/testing";
import type { TRPC_ERROR_CODE_KEY } from "@trpc/server";
import type { Scene } from "./scene";

export const PEOPLE = [...ROLES, "outsider", "admin", "visitor"] as const;
export type Name = (typeof PEOPLE)[number];

export const MEMBERS: readonly Name[] = ROLES;
export const EDITORS: Name[] = ["lead", "analyst"];
export const LEAD: Name[] = ["lead"];
export const ADMIN: Name[] = ["admin"];
export const WITH_RECORDS = MEMBERS.filter((name) => name !== "viewer");
export const SIGNED_IN = PEOPLE.filter((name) => name !== "visitor");

export const none = () => undefined;
export const project = ({ projectId }: Scene) => ({ projectId });

type Ending = TRPC_ERROR_CODE_KEY | "OK";

/**
 * Who is admitted, with what input, and how the call then ends if not in success: for all, or for some by name.
 * Each call meets the scene as it was set. The function may prepare more, through other use cases, first.
 */
export type Rule<Setting> = [
  admitted: readonly Name[],
  input: (scene: Setting, caller: Person) => unknown,
  ending?: Ending | Partial<Record<Name, Ending>>,
];

type Rules<Setting> = Record<string, Rule<Setting>>;

export type Area<Added> = {
  /** Adds to the scene, which must stay blind. Each key that ends in "Id" is also tried from another project. */
  add?: (scene: Scene) => Promise<Added>;
  procedures: Rules<Scene & Added>;
  /** By method and folder, as in "GET /api/projects/[projectId]/files". Besides `body` and `headers`, the input is the address. */
  routes?: Rules<Scene & Added>;
};

export const area = <Added = object>(definition: Area<Added>) => definition;
