import { type Borrowing, type MethodName, Refusal, type SpecOf } from "@priorwork/stats/schema";
import { commensurate } from "./commensurate";
import { conjugate } from "./conjugate";
import { map } from "./map";
import { normalizedPower } from "./normalized-power";
import type { MethodScript } from "./script";

const SCRIPTS: { [Name in MethodName]?: MethodScript<SpecOf<Name>> } = {
  none: conjugate,
  given: conjugate,
  pooled: conjugate,
  power: conjugate,
  normalizedPower,
  commensurate,
  map,
};

/** Throws a `Refusal` for a method that has none. */
export function scriptFor({ method }: Borrowing): MethodScript {
  const script = SCRIPTS[method];
  if (script) return script;
  throw new Refusal([{ path: "", message: "This method has no R script to check it with." }]);
}
