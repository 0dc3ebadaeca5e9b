"use client";

import type { DraftFields, DraftPatch } from "@priorwork/domain/plan";
import { useCallback, useMemo, useState } from "react";
import { DownloadMenu } from "@/ui/charts/download-menu";
import { Select } from "@/ui/inputs";
import { PageHeader } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { Editor } from "../editor/editor";
import { BorrowingSection } from "../editor/form/borrowing-section";
import { ChecksSection } from "../editor/form/checks-section";
import { PriorsSection } from "../editor/form/priors-section";
import { SuccessSection } from "../editor/form/success-section";
import { TimesSection } from "../editor/form/times-section";
import { rScriptFormat } from "../editor/r-script-format";
import { UndoButtons } from "../editor/undo-buttons";
import { useFit } from "../editor/use-fit";
import { readCalculation } from "./calculation";
import { CurrentSection, HistorySection, OutcomeSection } from "./data-sections";
import { OPENING_EXAMPLE, PRESETS } from "./presets";
import { useFragmentState } from "./use-fragment-state";

const BLANK = "Blank, for your own figures";

function ExamplePicker({ onPick }: { onPick: (fields: DraftFields | undefined) => void }) {
  return (
    <Select
      aria-label="Start from"
      value=""
      onChange={({ target }) => onPick(PRESETS.find(({ label }) => label === target.value)?.fields)}
    >
      <option value="" disabled>
        Start from an example…
      </option>
      {[...PRESETS.map(({ label }) => label), BLANK].map((label) => (
        <option key={label}>{label}</option>
      ))}
    </Select>
  );
}

export function Calculator() {
  const { state, edit, edits, open } = useFragmentState(OPENING_EXAMPLE);
  const calculation = useMemo(() => state && readCalculation(state.fields), [state]);
  const fit = useFit(calculation?.request);
  const analysis = calculation?.request?.analysis;

  const onChange = useCallback(
    // A figure typed over the example's history makes it the user's own. A change of unit does not.
    (patch: DraftPatch) => {
      const ownFigures = !("unit" in patch) && Object.keys(patch).some((field) => /^history\.\d/.test(field));
      edit(ownFigures ? { ...patch, synthetic: null, published: null } : patch);
    },
    [edit],
  );
  const onPercentChange = useCallback((percent: boolean) => edit({ percent: percent ? null : "no" }), [edit]);
  // A blank form has no results of its own yet, and must not stand beside those of the last example.
  const [left, setLeft] = useState<typeof fit.fitted>();
  const fitted = fit.isStale && fit.fitted === left ? undefined : fit.fitted;
  function pick(fields: DraftFields | undefined) {
    setLeft(fields ? undefined : fit.fitted);
    open(fields ?? { endpoint: calculation?.context.measure.endpoint ?? "binary" });
  }
  const formats = [
    analysis && {
      extension: "json",
      label: "Analysis file, for the command priorwork run",
      content: () => new Blob([`${JSON.stringify(analysis, null, 2)}\n`], { type: "application/json" }),
    },
    analysis && fitted && !fit.isStale
      ? rScriptFormat(fitted.analysis, fitted.result, "From the Priorwork calculator")
      : undefined,
  ].filter((format) => format !== undefined);

  return (
    <>
      <PageHeader
        title="Borrowing calculator"
        description="Runs in your browser. Nothing is sent or stored: the page's address holds the whole calculation."
        actions={
          <>
            <UndoButtons history={edits} />
            <ExamplePicker onPick={pick} />
            <DownloadMenu title="Analysis" label="Export" formats={formats} />
          </>
        }
      />
      {state?.damaged && (
        <Notice tone="warning" role="alert" title="This link is damaged or was cut short">
          None of it was used: below is the worked example. Ask for the link again, and copy all of it.
        </Notice>
      )}
      {calculation && (
        <Editor
          context={calculation.context}
          typed={calculation.fields}
          problems={calculation.problems}
          fit={{ ...fit, fitted }}
          onChange={onChange}
          percent={calculation.fields.percent !== "no"}
          onPercentChange={onPercentChange}
          readOnly={false}
          recorded={false}
        >
          <OutcomeSection
            onEndpoint={(endpoint) =>
              open(PRESETS.find(({ fields }) => fields.endpoint === endpoint)?.fields ?? { endpoint })
            }
          />
          <BorrowingSection />
          <TimesSection />
          <HistorySection />
          <CurrentSection />
          <SuccessSection />
          <PriorsSection />
          <ChecksSection />
        </Editor>
      )}
    </>
  );
}
