"use client";

import { draftDefaults, type FieldProblem, shownProblem } from "@priorwork/domain/plan";
import { type ReactNode, useId, useMemo, useRef } from "react";
import { Button } from "@/ui/button";
import { Stack } from "@/ui/layout";
import { EmptyState, Notice } from "@/ui/status";
import { FitNotice } from "../covariates/fit-notice";
import type { AdjustedFit } from "../covariates/use-adjusted-fit";
import { type Draft, DraftContext, PreviewContext } from "./editor-context";
import styles from "./editor.module.css";
import { Results, type ScaleChoice } from "./results/results";
import { Settings } from "./settings";
import type { useFit } from "./use-fit";

type EditorProps = Omit<Draft, "defaults" | "fields" | "percent"> &
  ScaleChoice & {
    fit: ReturnType<typeof useFit>;
    /** The server's fit of a model with covariates on a cut, which is then the one on show. */
    adjusted?: AdjustedFit;
    /** Stands over the results, where it can grow without moving the form. */
    above?: ReactNode;
    /** The form's sections. */
    children: ReactNode;
  };

function StaleNotice({ problems, onFind }: { problems: FieldProblem[]; onFind?: () => void }) {
  return (
    <Notice
      tone="warning"
      role="status"
      title="Out of date: these results are for earlier settings"
      action={
        onFind && (
          <Button size="sm" onClick={onFind}>
            Go to the field
          </Button>
        )
      }
    >
      {problems[0]?.message}
    </Notice>
  );
}

/** A form beside the live results of what it describes. */
export function Editor({ fit, adjusted, percent, onPercentChange, above, children, ...props }: EditorProps) {
  const { context, typed, problems: typedProblems, onChange, readOnly, recorded, hides } = props;
  const form = useRef<HTMLDivElement>(null);
  const { fitted, problems: fitProblems, isAsked, isStale } = fit;

  const draft = useMemo(() => {
    const defaults = draftDefaults(typed, context);
    const shown = { ...context.measure, percent };
    const problems = [...typedProblems, ...(fitProblems ?? [])].map((problem) =>
      shownProblem(problem, shown),
    );
    return {
      context,
      typed,
      defaults,
      fields: { ...defaults, ...typed },
      problems,
      onChange,
      readOnly,
      percent,
      recorded,
      hides,
    };
  }, [context, typed, typedProblems, fitProblems, onChange, readOnly, percent, recorded, hides]);
  const preview = useMemo(
    () => fitted && { result: fitted.result, display: { ...fitted.measure, percent }, isStale },
    [fitted, percent, isStale],
  );

  const { problems } = draft;
  const stale = problems.length > 0 || !isAsked;
  const shown = adjusted ? adjusted.figures : fitted;
  const serverNotice = adjusted && (adjusted.isWaiting || adjusted.reason) && <FitNotice {...adjusted} />;
  const resultsId = useId();
  const findProblem = () =>
    form.current
      ?.querySelector<HTMLElement>(
        ":is(input, select, textarea)[aria-invalid], [aria-invalid] input, [data-remedy]",
      )
      ?.focus();

  return (
    <DraftContext value={draft}>
      <PreviewContext value={preview}>
        <div className={styles.editor}>
          <Settings ref={form} resultsId={resultsId}>
            {children}
          </Settings>
          <Stack id={resultsId} gap={3}>
            {above}
            {shown ? (
              <Results
                {...shown}
                percent={percent}
                onPercentChange={onPercentChange}
                staleNotice={
                  stale ? (
                    <StaleNotice problems={problems} onFind={problems[0]?.field ? findProblem : undefined} />
                  ) : (
                    serverNotice
                  )
                }
              />
            ) : (
              <div className={styles.waiting}>
                {serverNotice || (
                  <EmptyState title={problems.length > 0 ? "No results yet" : "Computing"}>
                    {problems[0]
                      ? `${problems[0].field && "Complete the marked fields. "}${problems[0].message}`
                      : "The plots appear in a moment."}
                  </EmptyState>
                )}
              </div>
            )}
          </Stack>
        </div>
      </PreviewContext>
    </DraftContext>
  );
}
