import { paragraph, quotation, section } from "../../model";
import { asWritten, borrows } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";

export function needSection({ version }: PlanSnapshot) {
  const { whyBorrow, regulatoryAdvice } = version.plan;
  return section(
    "Why borrowing is needed",
    !borrows(version) && paragraph("The primary analysis does not borrow."),
    (borrows(version) || whyBorrow !== undefined) && asWritten(whyBorrow),
    regulatoryAdvice !== undefined && [
      paragraph("The team records this regulatory advice:"),
      quotation(regulatoryAdvice),
    ],
  );
}
