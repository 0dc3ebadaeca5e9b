import { ruleInPlainWords } from "@priorwork/domain/briefing";
import { METHODS } from "@priorwork/domain/plan";
import {
  allowanceInWords,
  capitalize,
  cutsInWords,
  inPercent,
  isAdjusted,
  methodInWords,
  otherPriorsInWords,
  successRuleInWords,
  timesInWords,
} from "@priorwork/domain/wording";
import { Disclosure } from "@/ui/disclosure";
import { Help } from "@/ui/help";
import { Facts } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Sentences } from "../compare/sentences";
import { Threads } from "../discussion/threads";
import { measureInWords, rankInWords, TargetFacts } from "../targets/target-facts";
import styles from "./review.module.css";
import type { Version } from "./types";

const MOST_NAMED = 8;

export function PlanInBrief({ version, implications }: { version: Version; implications: string[] }) {
  const { number, target, plan, context, selectionCriteria } = version;
  const { model } = plan;
  const display = inPercent(context.measure);
  const { label, summary } = METHODS[model.borrowing.method];
  const used = context.sources.filter(({ id }) => plan.sourceIds.includes(id)).map(({ name }) => name);
  const safeguard =
    model.borrowing.robust && " The analysis lets go of the history if this trial disagrees with it.";
  return (
    <Panel
      id="plan"
      className={styles.brief}
      aria-label="The plan in brief"
      title="The plan in brief"
      description={`${rankInWords(target.rank)} target · ${measureInWords(target.definition)}`}
      actions={<Threads labelled subject="field" subjectKey="target" name="The target" version={number} />}
    >
      <TargetFacts target={target.definition} />
      <div className={styles.approach}>
        <Facts
          rows={[
            [
              "Borrows from",
              used.length > MOST_NAMED
                ? `${used.length} earlier studies, listed below`
                : used.join(", ") || "No earlier study",
            ],
            [
              "How",
              <span key="how">
                {label}. {summary}
                {safeguard} <Help on={label} />
              </span>,
            ],
            ["Allows for", isAdjusted(model) && allowanceInWords(model, display)],
            [
              "Success",
              model.success ? ruleInPlainWords(model.success, display) : "There is no success rule.",
            ],
            ["Cut points", model.cuts && capitalize(cutsInWords(model, display))],
            ["Survival is reported at", model.landmarks && timesInWords(model.landmarks, display)],
            ["Why borrowing is needed", plan.whyBorrow],
            ["Choice of sources", selectionCriteria],
            ["Protocol version", plan.protocolVersion],
            ["Regulatory advice", plan.regulatoryAdvice],
          ]}
        />
      </div>
      <Disclosure summary="The same in statistical terms">
        <Sentences
          of={[
            methodInWords(model, display),
            ...otherPriorsInWords(model, display),
            ...(model.success ? [successRuleInWords(model.success, display)] : []),
            ...implications,
          ]}
        />
      </Disclosure>
    </Panel>
  );
}
