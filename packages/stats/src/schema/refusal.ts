import type { z } from "zod";

/** `message` is a sentence that can stand beside the field at the dotted `path`. */
export type Problem = { path: string; message: string };

/** Input that cannot be analysed, with every cause found. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(readonly problems: Problem[]) {
    super(problems.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join("\n"));
  }
}

const LONGEST_QUOTE = 80;

function quote(value: unknown): string {
  const text = typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "no value");
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function valueAt(input: unknown, path: PropertyKey[]): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined),
    input,
  );
}

/** Whether a union's branch failed only because the value is of another type altogether. */
const isOtherType = (branch: z.core.$ZodIssue[]) =>
  branch.some(({ code, path }) => code === "invalid_type" && path.length === 0);

function describe(issue: z.core.$ZodIssue, input: unknown, parent: PropertyKey[]): Problem[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...path, key].join("."),
      message: `Is not a known field here; got ${quote(valueAt(input, [...path, key]))}.`,
    }));
  }
  const meant =
    issue.code === "invalid_union" ? issue.errors.find((branch) => !isOtherType(branch)) : undefined;
  if (meant) return meant.flatMap((inner) => describe(inner, input, path));
  const value = valueAt(input, path);
  const found = value === undefined ? "it is missing" : `got ${quote(value)}`;
  return [{ path: path.join("."), message: `Must be ${issue.message}; ${found}.` }];
}

/** Parses with a schema whose messages are requirements, such as "a whole number". */
export function parseOrRefuse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new Refusal(parsed.error.issues.flatMap((issue) => describe(issue, input, [])));
}
