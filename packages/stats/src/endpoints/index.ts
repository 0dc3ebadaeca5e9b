import type { EndpointKind } from "../schema/types";
import { binary } from "./binary";
import { count } from "./count";
import type { Endpoint } from "./endpoint";
import { continuous, effect } from "./normal";

/** Validation guarantees that each is given only its own kind of arm. Each interval of a time to event is a count. */
export const ENDPOINTS: Record<EndpointKind, Endpoint> = {
  binary,
  count,
  continuous,
  effect,
  timeToEvent: count,
};
