export type ColumnUse = "outcome" | "follow-up time" | "arm";

/** A finished step, or one that is still being typed. */
type AnyStep = { readonly [field: string]: unknown };

const DIRECT: Record<string, Record<string, ColumnUse> | undefined> = {
  recode: { column: "outcome" },
  threshold: { column: "outcome" },
  continuous: { column: "outcome" },
  change: { column: "outcome", as: "outcome" },
  count: { events: "outcome", exposure: "follow-up time" },
  composite: { column: "outcome", time: "follow-up time", timeAs: "follow-up time" },
  duration: { end: "follow-up time", otherwise: "follow-up time", as: "follow-up time" },
  window: { time: "follow-up time" },
  survival: { time: "follow-up time" },
  intervals: { time: "follow-up time" },
  split: { column: "arm" },
};

const nameIn = (part: unknown, field: string) => {
  const name: unknown = Reflect.get(Object(part), field);
  return typeof name === "string" && name.trim() ? name.trim().toLowerCase() : undefined;
};

/** The columns, in lower case, from which these steps take an outcome, a follow-up time or an arm. */
export function columnUses(steps: AnyStep[]): Map<string, ColumnUse> {
  const uses = new Map<string, ColumnUse>();
  // Last step first, so that a derived column's use is known by the time its origin is met.
  for (const step of steps.toReversed()) {
    const inherited = uses.get(nameIn(step, "as") ?? "");
    const fields = DIRECT[String(step.step)] ?? (inherited ? { column: inherited } : {});
    for (const part of [step, step.components].flat()) {
      for (const [field, use] of Object.entries(fields)) {
        const name = nameIn(part, field);
        if (name) uses.set(name, use);
      }
    }
  }
  return uses;
}
