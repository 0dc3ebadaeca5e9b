import { type Label, sideBySide } from "./label-places";
import { OVER_LINES } from "./marks";

type LabelRowProps = { labels: Label[]; y: number; from: number; to: number };

/** Labels at one height, which make way for each other. */
export function LabelRow({ labels, y, ...span }: LabelRowProps) {
  return sideBySide(labels, span).map((x, index) => (
    <text key={index} x={x} y={y} textAnchor="middle" {...OVER_LINES}>
      {labels[index]?.label}
    </text>
  ));
}
