import { applyAnswers } from "@priorwork/domain/design";
import { answersInWords, type Display } from "@priorwork/domain/wording";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Muted } from "@/ui/layout";
import { useDraft } from "../editor/editor-context";
import { keepFocusOn } from "../editor/keep-focus";
import styles from "./design.module.css";
import { useEvaluated, type Work } from "./use-evaluated";
import { Working } from "./working";

type SolverProps = {
  title: string;
  /** What it finds, as in "Find the sample size". */
  what: string;
  lead: string;
  /** Absent while the question cannot be put. */
  work: Work | undefined;
  display: Display;
  onAsk: () => void;
  children?: ReactNode;
};

/** One question about a design. Its answer stands only for as long as the design and the question do. */
export function Solver({ title, what, lead, work, display, onAsk, children }: SolverProps) {
  const { fields, onChange, readOnly } = useDraft();
  const [asked, setAsked] = useState<string>();
  const [applied, setApplied] = useState<string>();
  const question = work && JSON.stringify(work);
  const solving = useEvaluated(question === asked ? work : undefined);
  const done = solving.isStale ? undefined : solving.done;
  const answer = done && answersInWords(done.value, done.request, display).join(" ");
  const patch =
    done?.value.solved && applyAnswers(done.value.solved, done.request.subject.plan.model.borrowing, fields);

  function solve() {
    onAsk();
    setApplied(undefined);
    setAsked(question);
    solving.resume();
  }
  function apply() {
    onChange(patch ?? {});
    setApplied(answer);
    setAsked(undefined);
  }
  return (
    <section className={styles.solver} aria-label={title} onClickCapture={keepFocusOn("button")}>
      <h3>{title}</h3>
      <Muted>{lead}</Muted>
      <div className={styles.question}>
        {children}
        <Button disabled={!work} pending={solving.isBusy} onClick={solve}>
          Find {what}
        </Button>
      </div>
      <Working what={what} work={solving} />
      <output>{answer ?? (applied && `Applied to the draft. ${applied}`)}</output>
      {patch && Object.keys(patch).length > 0 && !readOnly && (
        <Button variant="primary" size="sm" onClick={apply}>
          Apply to the draft
        </Button>
      )}
    </section>
  );
}
