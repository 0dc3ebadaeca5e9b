import { type Briefing, CHOICE_MEANINGS, settingsInWords } from "@priorwork/domain/briefing";
import { FIELD_NAMES } from "@priorwork/domain/discussion";
import type { RationaleName } from "@priorwork/domain/plan";
import { Help } from "@/ui/help";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Threads } from "../discussion/threads";
import { ItemRow, Reason } from "./item-row";
import styles from "./review.module.css";
import type { UnderReview, Version } from "./types";

type ChoiceProps = { version: Version; name: RationaleName; implied?: string };

/** What a choice means comes before its settings, unless those are all that there is to say. */
function Choice({ version, name, implied }: ChoiceProps) {
  const settings = settingsInWords(version, name);
  return (
    <>
      <p>
        {CHOICE_MEANINGS[name]} <Help on={FIELD_NAMES[name]} />
      </p>
      {(implied ?? settings) && (
        <p>
          <strong>{implied ?? settings}</strong>
        </p>
      )}
      <Reason text={version.plan.rationale[name] ?? ""} />
      {implied && settings && (
        <Muted>
          In statistical terms. {settings} {/gamma/i.test(settings) && <Help on="Gamma distribution" />}
        </Muted>
      )}
    </>
  );
}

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
            <Choice version={version} name={item.rationale} implied={implied?.[item.rationale]} />
          </ItemRow>
        ))}
      </ul>
    </Panel>
  );
}
