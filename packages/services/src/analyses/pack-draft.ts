import type { DraftFields } from "@priorwork/domain/plan";
import { DRAFT_LIMITS } from "@priorwork/domain/records";
import { invalidField, pack } from "../use-case";

export function packDraft(fields: DraftFields): string {
  const { content } = pack(fields);
  if (Object.keys(fields).length > DRAFT_LIMITS.fields || content.length > DRAFT_LIMITS.totalLength) {
    const [most, longest] = [DRAFT_LIMITS.fields, DRAFT_LIMITS.totalLength].map((limit) =>
      limit.toLocaleString("en"),
    );
    throw invalidField("", `A draft holds at most ${most} fields and ${longest} characters.`);
  }
  return content;
}
