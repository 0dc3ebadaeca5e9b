import type { RouterOutputs } from "@/server/router";

export type Documents = NonNullable<RouterOutputs["documents"]["get"]>;
export type Made = NonNullable<Documents["made"]>;
