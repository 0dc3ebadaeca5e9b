import type { MethodFor } from "../method";
import { drafting } from "./drafting";
import { varying } from "./varying";
import { wording } from "./wording";

export const commensurate: MethodFor<"commensurate"> = { ...drafting, ...wording, ...varying };
