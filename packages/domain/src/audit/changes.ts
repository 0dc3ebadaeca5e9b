import { z } from "zod";
import { inList } from "../wording/lists";

/** From what to what. The trail shows the `changes` of any event beneath its sentence. */
export const changes = z.array(
  z.strictObject({
    field: z.string(),
    /** Whose field it is, where an event can change those of several things. */
    of: z.string().optional(),
    from: z.string().nullable(),
    to: z.string().nullable(),
  }),
);
export type Change = z.output<typeof changes>[number];

type Fields = Record<string, string | null>;

/** The fields of `after` that differ from `before`. Empty text and no value are the same. */
export function changesBetween<After extends Fields>(
  before: Partial<NoInfer<After>>,
  after: After,
): Change[] {
  return Object.entries(after)
    .map(([field, to]) => ({ field, from: before[field] || null, to: to || null }))
    .filter(({ from, to }) => from !== to);
}

/** "timeOrigin" reads as "time origin". What is in words already stays as it is. */
export const fieldInWords = (field: string): string =>
  field === "better"
    ? "good direction"
    : field.includes(" ")
      ? field
      : field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export const changeName = ({ field, of }: Pick<Change, "field" | "of">): string =>
  of ? `${fieldInWords(field)} (${of})` : fieldInWords(field);

export const changedFields = (made: Change[]): string => inList(made.map(changeName));
