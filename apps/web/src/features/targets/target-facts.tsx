import {
  CONTRAST_LABELS,
  directionInWords,
  ENDPOINT_LABELS,
  rulesInWords,
  TARGET_FIELD_LABELS,
  type TargetDefinition,
} from "@priorwork/domain/records";
import { Facts } from "@/ui/layout";

const DESCRIBED = [
  "population",
  "treatment",
  "outcome",
  "coding",
  "timeOrigin",
  "intercurrentEvents",
] as const;

export const measureInWords = ({ endpoint, unit, contrast, better }: TargetDefinition) =>
  [
    ENDPOINT_LABELS[endpoint].label,
    unit,
    endpoint === "timeToEvent" ? "Hazard ratio" : CONTRAST_LABELS[contrast],
    directionInWords({ endpoint, better }),
  ]
    .filter(Boolean)
    .join(" · ");

export const rankInWords = (rank: number) => (rank === 1 ? "Primary" : `Rank ${rank}`);

export function TargetFacts({ target }: { target: TargetDefinition }) {
  const described = DESCRIBED.map((field): [string, string] => [TARGET_FIELD_LABELS[field], target[field]]);
  return <Facts rows={[...described, ...rulesInWords(target)]} />;
}
