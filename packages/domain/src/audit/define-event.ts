import { z } from "zod";

export const text = z.string();
export const number = z.int();

// An event keeps the name that a thing had at the time, beside its id. The trail is filtered by `targetId`.
export const target = { targetId: text, target: text };
export const source = { sourceId: text, source: text };
export const cut = { cutId: text, cut: text };

export type Payload<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/**
 * One kind of event: what it holds, and what its actor did, as the rest of a sentence that begins with
 * their name. An `automatic` event with no actor is the server's doing.
 */
export function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  payload: Shape,
  deed: (payload: Payload<Shape>) => string,
  { automatic = false } = {},
) {
  const fields = z.object(payload);
  return {
    type,
    schema: z.strictObject({ type: z.literal(type), ...payload }),
    deed: (happened: unknown) => deed(fields.parse(happened)),
    automatic,
  };
}
