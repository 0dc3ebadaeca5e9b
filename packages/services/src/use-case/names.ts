import { invalidField } from "./errors";

const collator = new Intl.Collator("en", { sensitivity: "accent" });

export const isSameName = (a: string, b: string) => collator.compare(a, b) === 0;

/** Plots, reports and the audit trail tell targets and sources apart by name. */
export function demandDistinctName(name: string, others: string[], kind: string): void {
  if (others.some((other) => isSameName(name, other))) {
    throw invalidField("name", `This project already has a ${kind} with this name.`);
  }
}
