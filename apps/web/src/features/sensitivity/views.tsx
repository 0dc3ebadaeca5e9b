import { rationalesOf, sourceNames } from "@priorwork/domain/plan";
import {
  conclusion,
  describeChanges,
  PRIMARY_ID,
  type ScenarioRow,
  scenarioTable,
} from "@priorwork/domain/scenarios";
import { currentInWords, inPercent, methodInWords, successRuleInWords } from "@priorwork/domain/wording";
import type { ReactNode } from "react";
import { Footnote } from "@/ui/charts/footnote";
import { Muted, Row } from "@/ui/layout";
import { Badge, Notice } from "@/ui/status";
import { Threads } from "../discussion/threads";
import { LabelBadge } from "../labels/label-badge";
import { labelIn } from "../labels/of-analysis";
import { isPlanned, labelInFull } from "../labels/wording";
import { ConflictView } from "./conflict-view";
import { Computing } from "./layout";
import { type Account, accountOf, ScenarioDetails } from "./scenario-details";
import { ScenarioForest } from "./scenario-forest";
import styles from "./sensitivity.module.css";
import type { Figures, Subject } from "./subject";
import { Sweeps } from "./sweeps";
import type { useRun } from "./workers";

/** What a page adds to the views. */
export type Setting = {
  hypothetical: boolean;
  /** Its number, unless it is the draft. */
  version?: number;
  /** Beside the table's title. */
  actions?: ReactNode;
  actionsFor?: (scenarioId: string) => ReactNode;
};

function accountFor({ plan, context }: Subject, { summary }: Figures, row: ScenarioRow): Account {
  const { id, borrowed, conflict } = row;
  const outcome = summary.outcomes.find((each) => each.id === id);
  const figures = outcome?.status === "done" ? outcome.figures : undefined;
  const findings: Account[number] = [
    "Borrowing and conflict",
    figures
      ? [
          `${borrowed === "Nothing" ? "Nothing is borrowed" : borrowed}.`,
          ...(conflict === "–"
            ? []
            : [
                `${figures.conflict?.predictiveBelow === null ? "Test of equal baselines" : "Prior predictive tail"}: ${conflict}.`,
              ]),
          ...figures.warnings.map(({ message }) => message),
        ]
      : [],
  ];
  if (id === PRIMARY_ID) {
    const reasons = rationalesOf(plan).map(({ text }) => text);
    return [
      ["Model", [methodInWords(plan.model, inPercent(context.measure))]],
      ["Rationale", reasons.filter(Boolean)],
      findings,
    ];
  }
  const scenario = plan.scenarios.find((each) => each.id === id);
  if (!scenario) return [];
  return [
    ...accountOf(describeChanges({ ...plan, context }, { ...scenario, context })),
    ["Rationale", [scenario.rationale || "None yet. It is needed before review."]],
    findings,
  ];
}

function Verdict({ subject, figures: { summary } }: { subject: Subject; figures: Figures }) {
  const { plan, context, current, labels, marks, unready = [] } = subject;
  const display = inPercent(context.measure);
  const planned = labels !== undefined && isPlanned(labels.label);
  const { rows } = scenarioTable(plan, summary, display);
  const incomplete = unready.filter(({ status }) => status === "failed").length;
  const unsure = [...rows, ...unready].some(
    ({ changesDecision, status }) => changesDecision || status === "failed",
  );
  return (
    <section
      className={styles.verdict}
      aria-label="Conclusion"
      data-tone={unsure ? "warning" : rows[0]?.met && "success"}
    >
      <Row>
        {labels && <LabelBadge label={labels.label} />}
        {marks.map(({ text, tone }) => (
          <Badge key={text} tone={tone}>
            {text}
          </Badge>
        ))}
        {incomplete > 0 && <Badge tone="danger">Incomplete scenarios, not counted: {incomplete}</Badge>}
      </Row>
      <p className={styles.sentence}>{conclusion({ plan, summary, display, planned })}</p>
      <Muted>
        {plan.model.success && successRuleInWords(plan.model.success, display)}{" "}
        {current && currentInWords(current, context.measure)}
      </Muted>
    </section>
  );
}

type ViewsProps = Setting & { subject: Subject; figures: Figures; isStale?: boolean };

/** The same for a stored run and for a live preview. */
export function Views({ subject, figures, isStale, ...setting }: ViewsProps) {
  const { hypothetical, actions, actionsFor, version } = setting;
  const { result, summary } = figures;
  return (
    <div className={styles.views} aria-busy={isStale}>
      <Verdict {...{ subject, figures }} />
      <ScenarioForest
        {...{ subject, summary, actions }}
        detailsOf={(row) => (
          <ScenarioDetails
            account={accountFor(subject, figures, row)}
            actions={
              <>
                {actionsFor?.(row.id)}
                <Threads subject="scenario" subjectKey={row.id} name={row.name} version={version} labelled />
              </>
            }
          />
        )}
      />
      <Footnote value={subject.labels ? labelInFull("Primary analysis", labelIn(subject.labels)) : ""}>
        {result.decision ? (
          <Sweeps {...{ subject, figures, hypothetical }} />
        ) : subject.plan.model.regression && !subject.current ? (
          <Notice title="A model with covariates is fitted on the server">
            Run a saved version on a data cut for every scenario's result and the tipping curve. Until then,
            these are the scenarios' priors, before adjustment.
          </Notice>
        ) : (
          <Notice title="Tipping curves and the map need a decision to test">
            {!subject.plan.model.success
              ? "Give the analysis a success rule."
              : hypothetical
                ? "Type hypothetical outcomes above."
                : "This cut has no treatment arm. Choose hypothetical outcomes as the data."}
          </Notice>
        )}
        <ConflictView
          result={result}
          display={inPercent(subject.context.measure)}
          caption={subject.caption}
          studies={sourceNames(subject.plan, subject.context)}
        />
      </Footnote>
    </div>
  );
}

/** Computed in this browser, and never stored. While nothing is asked for, the last figures stay, dimmed. */
export function LiveViews({ run, ...setting }: Setting & { run: ReturnType<typeof useRun> }) {
  const { done, problems, isAsked, isStale } = run;
  if (problems) {
    return (
      <Notice tone="danger" role="status" title="The primary analysis has no result on these data">
        {problems[0]?.message}
      </Notice>
    );
  }
  if (!done) return isAsked && <Computing what="the scenarios" />;
  return <Views subject={done.request} figures={done.value} isStale={isStale} {...setting} />;
}
