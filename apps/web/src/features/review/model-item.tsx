import { ruleInPlainWords } from "@priorwork/domain/briefing";
import type { Scenario } from "@priorwork/domain/plan";
import { describeChanges, NO_BORROWING_ID } from "@priorwork/domain/scenarios";
import { inPercent } from "@priorwork/domain/wording";
import { Disclosure } from "@/ui/disclosure";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Threads } from "../discussion/threads";
import { groupByLabel, labelIn } from "../labels/of-analysis";
import { LabelBadge } from "../labels/label-badge";
import { Omitted } from "../labels/omitted";
import { ItemRow, Reason } from "./item-row";
import styles from "./review.module.css";
import type { UnderReview, Version } from "./types";

/** In characters: about three lines. */
const LONGEST_SHOWN = 300;

function Departure({ version: { plan, context }, scenario }: { version: Version; scenario: Scenario }) {
  const changes = describeChanges({ ...plan, context }, { ...scenario, context })
    .flatMap(({ changed }) => changed)
    .join(" ");
  const text = <Muted>{changes}</Muted>;
  return changes.length > LONGEST_SHOWN ? <Disclosure summary="What it changes">{text}</Disclosure> : text;
}

/** The success rule and the scenarios, which are ticked together. */
export function ModelItem(under: UnderReview) {
  const { version, review } = under;
  const { number, plan, context } = version;
  const item = review.items.find(({ kind }) => kind === "model");
  const { success } = plan.model;
  return (
    <Panel
      aria-label="Success rule and scenarios"
      title="Success rule and scenarios"
      description="A scenario repeats the analysis under another assumption, to show whether the conclusion depends on it."
      flush
    >
      <ul className={styles.list}>
        {groupByLabel(plan.scenarios, version)
          .flatMap(({ members }) => members)
          .map((scenario) => (
            <ItemRow
              key={scenario.id}
              {...under}
              id={`scenario-${scenario.id}`}
              title={
                <>
                  {scenario.name} <LabelBadge label={labelIn(version, scenario.id)} />
                </>
              }
              threads={
                <Threads
                  labelled
                  subject="scenario"
                  subjectKey={scenario.id}
                  name={scenario.name}
                  version={number}
                />
              }
            >
              <Reason text={scenario.rationale} />
              {scenario.id !== NO_BORROWING_ID && <Departure version={version} scenario={scenario} />}
            </ItemRow>
          ))}
        <ItemRow
          {...under}
          id="model"
          title={item?.title}
          item={item}
          threads={
            <Threads labelled subject="field" subjectKey="success" name="Success rule" version={number} />
          }
        >
          <p>
            {success ? ruleInPlainWords(success, inPercent(context.measure)) : "There is no success rule."}
          </p>
          <Omitted {...version} />
        </ItemRow>
      </ul>
    </Panel>
  );
}
