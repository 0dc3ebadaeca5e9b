import { type Briefing, CHOICE_MEANINGS, settingsInWords } from "@priorwork/domain/briefing";
import { Help } from "@/ui/help";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Threads } from "../discussion/threads";
import { ItemRow, Reason } from "./item-row";
import styles from "./review.module.css";
import type { UnderReview } from "./types";

export function PriorItems({ implied, ...under }: UnderReview & Partial<Pick<Briefing, "implied">>) {
  const { version, review } = under;
  const items = review.items.filter((item) => item.kind === "prior");
  if (items.length === 0) return null;
  return (
    <Panel
      aria-label="Prior choices"
      title="Prior choices"
      description="These decide how much the earlier studies count. Does each reason convince you?"
      flush
    >
      <ul className={styles.list}>
        {items.map((item) => (
          <ItemRow
            key={item.key}
            {...under}
            id={item.key}
            title={item.title}
            item={item}
            threads={
              <Threads
                labelled
                subject="field"
                subjectKey={item.rationale}
                name={item.title}
                version={version.number}
              />
            }
          >
            <Muted>{CHOICE_MEANINGS[item.rationale]}</Muted>
            <p>
              <strong>{settingsInWords(version, item.rationale)}</strong> {implied?.[item.rationale]}{" "}
              {/gamma/i.test(settingsInWords(version, item.rationale)) && <Help on="Gamma distribution" />}
            </p>
            <Reason text={version.plan.rationale[item.rationale] ?? ""} />
          </ItemRow>
        ))}
      </ul>
    </Panel>
  );
}
