import { CHECK_LABELS, checksFor, questionOf, VERDICT_LABELS } from "@priorwork/domain/records";
import type { EndpointKind } from "@priorwork/stats/schema";
import { CheckCheck } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "@/ui/button";
import { useFormState } from "@/ui/form";
import { SegmentedField, TextField } from "@/ui/form-fields";
import { Columns, Row } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { field, findingField } from "../evidence/source-entry";
import { hasDoubts, matchesAll } from "./brief-judgement";

const { matches, differs, unclear } = VERDICT_LABELS;
const FINDINGS = optionsOf({ matches, differs, unclear });

type BriefChecksProps = { endpoint: EndpointKind; description: string; children?: ReactNode };

/** The checks in short, for studies that plainly match. Their values are read by `briefJudgement`. */
export function BriefChecks({ endpoint, description, children }: BriefChecksProps) {
  const { values, set } = useFormState();
  const evidence = useRef<HTMLInputElement>(null);
  const checks = checksFor(endpoint);
  const recordAll = (verdict: string) =>
    checks.forEach((check) => set(findingField(check, "verdict"), verdict));
  function matchAll() {
    recordAll("matches");
    evidence.current?.focus();
  }
  return (
    <Panel title="The checks" description={description}>
      {children}
      <Columns min="wide">
        {checks.map((check) => (
          <SegmentedField
            key={check}
            name={findingField(check, "verdict")}
            label={`${CHECK_LABELS[check].label} finding`}
            hint={questionOf(check, endpoint)}
            options={FINDINGS}
          />
        ))}
      </Columns>
      <Row>
        <Button size="sm" onClick={matchAll}>
          <CheckCheck aria-hidden />
          All {checks.length} match
        </Button>
        <Button size="sm" variant="ghost" onClick={() => recordAll("")}>
          Clear the findings
        </Button>
      </Row>
      <TextField
        ref={evidence}
        name="evidence"
        label="Evidence"
        hint="Where each of these findings can be verified, such as a report's sections."
      />
      {matchesAll(values, endpoint) && <TextField name={field("reason")} label="Reason for borrowing" />}
      {hasDoubts(values, endpoint) && (
        <Notice tone="warning" role="status">
          Nothing can be borrowed yet. A study is then saved as undecided, and its own form shows what is
          possible.
        </Notice>
      )}
    </Panel>
  );
}
