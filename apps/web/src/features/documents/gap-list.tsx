import type { Gap } from "@priorwork/domain/review";
import { CircleAlert, CircleDashed } from "lucide-react";
import { Link } from "@/ui/link";
import styles from "../review/review.module.css";
import { type TargetPlace, targetPath } from "../shell/paths";

export function GapList({ place, gaps, label }: { place: TargetPlace; gaps: Gap[]; label: string }) {
  return (
    <ul className={styles.checklist} aria-label={label}>
      {gaps.map(({ message, page, blocks }, index) => (
        <li key={index}>
          {blocks ? <CircleAlert aria-hidden /> : <CircleDashed aria-hidden />}
          <span>
            <Link href={targetPath(place, page)}>{message}</Link>
            {blocks && " This blocks approval."}
          </span>
        </li>
      ))}
    </ul>
  );
}
