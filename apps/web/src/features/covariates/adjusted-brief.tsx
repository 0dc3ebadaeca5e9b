"use client";

import { convergenceInWords, effectsGrid, isRegression } from "@priorwork/domain/wording";
import { Disclosure } from "@/ui/disclosure";
import { Muted } from "@/ui/layout";
import { Warnings } from "../editor/results/details";
import { GridPanel } from "../editor/results/grid-panel";
import type { View } from "../editor/results/plots";
import { WeightingPanels } from "./weighting-panels";

/** What a signer must know of a regression's result, beyond its headline. */
export function AdjustedBrief({ result, display, caption }: View) {
  if (!isRegression(result)) return null;
  const { weighting } = result.regression;
  return (
    <>
      <Muted>{convergenceInWords(result)}</Muted>
      <Warnings warnings={result.warnings} />
      <Disclosure summary={weighting ? "Both effects, and the weights" : "Both effects"}>
        <GridPanel {...effectsGrid(result, display)} caption={caption} />
        {weighting && <WeightingPanels weighting={weighting} caption={caption} />}
      </Disclosure>
    </>
  );
}
