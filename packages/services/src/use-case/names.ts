import { invalidField } from "./errors";

const collator = new Intl.Collator("en", { sensitivity: "accent" });

/** Plots, reports and the audit trail tell targets and sources apart by name. */
export function demandDistinctName(name: string, others: string[], kind: string): void {
  if (others.some((other) => collator.compare(name, other) === 0)) {
    throw invalidField("name", `This project already has a ${kind} with this name.`);
  }
}
