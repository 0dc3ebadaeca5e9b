import { FIELD_NAMES, isTopic } from "@priorwork/domain/discussion";
import { Threads } from "../../discussion/threads";
import { useDraft } from "../editor-context";

/** The threads on a field of the primary analysis, if it can have any. A scenario's are on the scenario as a whole. */
export function FieldThreads({ field }: { field: string }) {
  const { hides } = useDraft();
  return !hides && isTopic(field) && <Threads subject="field" subjectKey={field} name={FIELD_NAMES[field]} />;
}
