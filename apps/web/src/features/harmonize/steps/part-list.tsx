"use client";

import { STEP_LIMITS } from "@priorwork/data/steps";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import type { ColumnChoice } from "./columns";
import { Part, useStep } from "./step-context";
import styles from "./steps.module.css";
import { asParts, type Fields } from "./typed-step";

type PartListProps = {
  list: string;
  noun: string;
  /** The label of the button that adds a `blank` one. */
  add: string;
  blank: Fields;
  fewest?: number;
  columns?: ColumnChoice[];
  /** The controls of one entry. */
  children: ReactNode;
};

export function PartList({ list, noun, add, blank, fewest = 0, columns, children }: PartListProps) {
  const { values, change } = useStep();
  const parts = asParts(values[list]);
  return (
    <>
      {parts.map((_, index) => (
        <fieldset key={index} className={styles.part}>
          <legend>
            {noun} {index + 1}
          </legend>
          <Part {...{ list, index, columns }}>{children}</Part>
          {parts.length > fewest && (
            <Button
              variant="ghost"
              size="sm"
              aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
              onClick={() => change({ [list]: parts.toSpliced(index, 1) })}
            >
              <X aria-hidden />
            </Button>
          )}
        </fieldset>
      ))}
      {parts.length < STEP_LIMITS.components && (
        <div>
          <Button size="sm" onClick={() => change({ [list]: [...parts, blank] })}>
            <Plus aria-hidden />
            {add}
          </Button>
        </div>
      )}
    </>
  );
}
