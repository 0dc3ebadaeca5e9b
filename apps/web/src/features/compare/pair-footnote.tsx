"use client";

import { columnName } from "@priorwork/domain/compare";
import type { ReactNode } from "react";
import { Footnote } from "@/ui/charts/footnote";
import { labelInFull } from "../labels/wording";
import type { ColumnLabels, Explanation } from "./types";
import { labelAt } from "./wording";

type PairFootnoteProps = Pick<Explanation, "from" | "to" | "scenario"> & {
  labels: ColumnLabels;
  children: ReactNode;
};

/** Gives the downloads of the charts within it both results' labels. */
export function PairFootnote({ from, to, scenario, labels, children }: PairFootnoteProps) {
  const both = [from, to].map((end) =>
    labelInFull(`This analysis in ${columnName(end)}`, labelAt(labels, end, scenario)),
  );
  return <Footnote value={both.join(" ")}>{children}</Footnote>;
}
