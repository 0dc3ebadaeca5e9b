import { countOf } from "@priorwork/data/steps";
import { columnName, MOST_COLUMNS } from "@priorwork/domain/compare";
import { GitCompareArrows } from "lucide-react";
import { ButtonLink } from "@/ui/button";
import { Disclosure } from "@/ui/disclosure";
import { Muted, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";
import { PendingRun } from "../analysis/pending-run";
import { type TargetPlace, targetPath } from "../shell/paths";
import { isPending } from "../uploads/jobs";
import { type Choice, comparePath } from "./address";
import { Chooser } from "./chooser";
import styles from "./compare.module.css";
import { MatrixPanel } from "./matrix-panel";
import { Attribution, PairOverlays } from "./pair-view";
import { Sentences } from "./sentences";
import type { Comparison } from "./types";

type ViewProps = { place: TargetPlace; choice: Choice; comparison: Comparison };

/** The choice as the server understood it, so that the address names what is on show for good. */
const choiceIn = ({ versions, cuts, pair }: Comparison, { show }: Choice): Choice => ({
  versions: versions.filter(({ chosen }) => chosen).map(({ number }) => number),
  cuts: cuts.filter(({ chosen }) => chosen).map(({ key }) => key),
  from: pair?.from,
  to: pair?.to,
  scenario: pair?.explanation?.scenario,
  show,
});

function NoPair({ place, comparison: { versions, matrices, permissions } }: ViewProps) {
  const isWaiting = matrices.some(({ columns }) => columns.some(({ runId }) => !runId));
  const advice = isWaiting
    ? `${permissions.runVersion ? "Run" : "Ask an analyst to run"} a column below that has no result.`
    : versions.length > 1
      ? "Choose another version or data cut above."
      : "Save another version, and this page will show what changed and which input moved the result.";
  const action = !isWaiting && versions.length === 1 && permissions.edit && (
    <ButtonLink size="sm" href={targetPath(place, "analysis")}>
      Open the draft
    </ButtonLink>
  );
  return (
    <Notice title="A comparison needs two results" action={action}>
      {advice}
    </Notice>
  );
}

/** The sentence on top must not pass for the latest word when a newer version measures something else. */
function NewerApart({ matrices: [together, ...others] }: Pick<Comparison, "matrices">) {
  const newest = Math.max(...(together?.columns.map((column) => column.version) ?? []));
  const newer = others.find(({ columns }) => columns.some((column) => column.version > newest));
  return (
    newer && (
      <Notice tone="warning" title="A newer version cannot be compared with these, and is set apart below">
        <Sentences of={newer.apart} />
      </Notice>
    )
  );
}

/** Nor must it pass for the whole story when the decision flips between two other columns. */
function FlipsElsewhere({ place, choice, comparison: { matrices } }: ViewProps) {
  const { columns = [], rows = [] } = matrices[0] ?? {};
  const [column, ...more] = columns
    .filter(({ key }, index) => rows[0]?.cells[index]?.flips && key !== choice.from && key !== choice.to)
    .toReversed();
  if (!column?.baseline) return null;
  const pair = { ...choice, from: column.baseline.key, to: column.key, scenario: undefined };
  return (
    <Notice
      tone="warning"
      action={
        <ButtonLink size="sm" href={comparePath(place, pair)}>
          Compare those
        </ButtonLink>
      }
    >
      The decision flips from {column.baseline.name} to {columnName(column)}
      {more.length > 0 && `, and in ${countOf(more.length, "other column")}`}.
    </Notice>
  );
}

/** Runs are computed in turn, so following the first keeps the page up to date. */
function UnfinishedRuns({ place, comparison: { pendingRuns, permissions } }: ViewProps) {
  const next = pendingRuns.find(({ run }) => isPending(run));
  return pendingRuns
    .filter((entry) => entry === next || !isPending(entry.run))
    .map(({ key, name, run }) => (
      <Stack key={key} gap={1}>
        <Muted>{name}</Muted>
        <PendingRun place={place} run={run} mayRun={permissions.runVersion} />
      </Stack>
    ));
}

export function ComparisonView(props: ViewProps) {
  const { place, comparison } = props;
  const labels = comparison.columnLabels;
  const { versions, cuts, sealedCuts, results, matrices, pair, leftOut, permissions } = comparison;
  if (versions.length === 0) {
    return (
      <Panel>
        <EmptyState
          icon={<GitCompareArrows aria-hidden />}
          title="No versions to compare yet"
          action={<ButtonLink href={targetPath(place, "analysis")}>Open the analysis</ButtonLink>}
        >
          Once versions of the analysis are saved, this page shows what changed between them and which input
          moved the result.
        </EmptyState>
      </Panel>
    );
  }
  const choice = choiceIn(comparison, props.choice);
  const explanation = pair?.explanation;
  const running = comparison.pendingRuns.filter(({ run }) => isPending(run)).map(({ key }) => key);
  const [together, ...apart] = matrices.map((matrix, index) => (
    <MatrixPanel
      key={matrix.columns[0]?.key}
      title={index === 0 ? "Scenarios by version" : `Set apart${matrices.length > 2 ? ` (${index})` : ""}`}
      mayRun={permissions.runVersion}
      {...{ place, matrix, choice, running, labels }}
    />
  ));
  return (
    <>
      <Chooser
        {...{ place, choice, versions, cuts, sealedCuts, results }}
        inForce={comparison.inForce}
        scenarios={explanation?.scenarios ?? []}
      />
      {comparison.isTrimmed && (
        <Notice tone="warning">
          At most {MOST_COLUMNS} columns are shown, so the oldest versions are left out.
        </Notice>
      )}
      <UnfinishedRuns {...props} />
      {!pair && running.length === 0 && <NoPair {...props} />}
      {pair && pair.apart.length > 0 && (
        <Notice
          tone="warning"
          title="These two results do not measure the same thing, so no change is attributed"
        >
          <Sentences of={pair.apart} />
        </Notice>
      )}
      {explanation && <NewerApart matrices={matrices} />}
      {explanation && <FlipsElsewhere {...props} choice={choice} />}
      {explanation && <Attribution {...{ place, explanation, labels }} />}
      {together}
      {explanation && (
        <div className={styles.charts}>
          <PairOverlays {...{ explanation, labels }} />
        </div>
      )}
      {explanation?.undrawn && <Muted>{explanation.undrawn}</Muted>}
      {apart}
      {leftOut.length > 0 && (
        <Disclosure summary={`Columns that can have no result (${leftOut.length})`} open={results.length < 2}>
          <Sentences of={leftOut} />
        </Disclosure>
      )}
    </>
  );
}
