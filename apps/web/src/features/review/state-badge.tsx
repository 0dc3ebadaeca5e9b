import { REVIEW_STATE_LABELS, type ReviewState } from "@priorwork/domain/review";
import { Badge, type Tone } from "@/ui/status";

const TONES: Partial<Record<ReviewState, Tone>> = {
  inReview: "accent",
  changesRequested: "warning",
  locked: "success",
};

export const StateBadge = ({ state }: { state: ReviewState }) => (
  <Badge tone={TONES[state]}>{REVIEW_STATE_LABELS[state]}</Badge>
);
