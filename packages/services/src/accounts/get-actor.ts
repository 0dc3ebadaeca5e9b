import { z } from "zod";
import { anyone, query } from "../use-case";

/** `null` unless the session is live and its account active. */
export const getActor = query({ input: z.void(), allow: anyone, run: async ({ actor }) => actor });
