import { parseNumber, splitList } from "@priorwork/domain/plan";
import { driftScale } from "@priorwork/domain/wording";
import { useDisplay, useDraft } from "../../editor/editor-context";

/** The name of a true control value, and the unit in which it is typed. */
export function useTypedControl(): { name: string; unit: string } {
  const { fields } = useDraft();
  const landmarks = splitList(fields.landmarks ?? "").flatMap((entry) => parseNumber(entry).value ?? []);
  return driftScale({ ...useDisplay(), landmarks });
}
