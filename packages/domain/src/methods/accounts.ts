import type { MethodName } from "@priorwork/stats/schema";
import type { Account, AccountFor } from "./account";
import { commensurate } from "./commensurate/account";
import { given } from "./given/account";
import { map } from "./map/account";
import { none } from "./none/account";
import { normalizedPower } from "./normalized-power/account";
import { pooled } from "./pooled/account";
import { power } from "./power/account";

export type { Passage } from "./account";
export { POCOCK } from "./pooled/account";
export type { Prose, Work } from "./prose";

const ACCOUNTS: { [Name in MethodName]: AccountFor<Name> } = {
  none,
  given,
  pooled,
  power,
  normalizedPower,
  commensurate,
  map,
};

/** Apart from the methods' other words, which the screens load without these. */
export const accountFor = (name: MethodName): Account => ACCOUNTS[name];
