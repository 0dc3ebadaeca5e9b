import type { ReactNode } from "react";
import { Muted, Row } from "@/ui/layout";
import { Badge } from "@/ui/status";
import styles from "./review.module.css";
import { Tick } from "./tick";
import type { Review, UnderReview } from "./types";

type ItemRowProps = UnderReview & {
  id: string;
  title: ReactNode;
  /** Without one, there is nothing to tick. */
  item?: Review["items"][number];
  threads: ReactNode;
  children: ReactNode;
};

export function ItemRow({ place, version, review, id, title, item, threads, children }: ItemRowProps) {
  return (
    <li id={id} tabIndex={-1}>
      <header>
        <h3>{title}</h3>
        {item?.changed && review.since && <Badge tone="accent">Changed since version {review.since}</Badge>}
        <Row className={styles.tools}>
          {threads}
          {item && !review.whyNot.tick && <Tick place={place} number={version.number} item={item} />}
        </Row>
      </header>
      {children}
      {/* One's own tick adds no line, which would move the next one from under a finger. */}
      {item && item.tickedBy.length > Number(item.tickedByMe && !review.whyNot.tick) && (
        <Muted>Reviewed by {item.tickedBy.join(", ")}.</Muted>
      )}
    </li>
  );
}

/** A reason in its author's words. */
export const Reason = ({ text }: { text: string }) =>
  text ? (
    <p className={styles.quote}>“{text}”</p>
  ) : (
    <div>
      <Badge tone="warning">No reason given yet</Badge>
    </div>
  );
