import type { Result } from "@priorwork/stats/schema";

/** The verdict, and whether it rests on the borrowing. There is none without a rule or outcomes. */
export function relianceInWords({ decision, noBorrowing, model }: Result): string | undefined {
  if (!decision) return undefined;
  const verdict = `The success rule is ${decision.met ? "met" : "not met"}`;
  if (model.borrowing.method === "none") return `${verdict}, with nothing borrowed.`;
  const alone = noBorrowing?.decision?.met;
  if (alone === undefined) return `${verdict}, against a control that is wholly historical.`;
  if (alone === decision.met) return `${verdict}, with ${alone ? "and" : "or"} without borrowing.`;
  return `${verdict}, ${decision.met ? "but only with borrowing" : "though it is without borrowing"}.`;
}
