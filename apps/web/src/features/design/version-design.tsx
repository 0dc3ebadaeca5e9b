"use client";

import { designFacts, savingInWords } from "@priorwork/domain/design";
import { capitalize, methodInWords, successRuleInWords } from "@priorwork/domain/wording";
import { ButtonLink } from "@/ui/button";
import { Facts, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";
import analysisStyles from "../analysis/analysis.module.css";
import { PendingRun } from "../analysis/pending-run";
import { versionPath } from "../analysis/version-list";
import { Threads } from "../discussion/threads";
import { usePercent } from "../editor/use-percent";
import { LabelBadge } from "../labels/label-badge";
import { labelInFull, labelled } from "../labels/wording";
import type { Version } from "../review/types";
import type { TargetPlace } from "../shell/paths";
import { designPath } from "./address";
import { Captioned, EstimationCharts } from "./charts";
import styles from "./design.module.css";
import { FurtherFigures, LeadingFigures } from "./figures";
import { DesignHeader } from "./header";
import { storedDesign, subjectOf } from "./stored";

type VersionDesignProps = { place: TargetPlace; version: Version };

function Stored({ place, version }: VersionDesignProps) {
  const [percent, setPercent] = usePercent();
  const { number, label, plan, context, runs, pendingRuns, permissions } = version;
  const view = storedDesign(version, percent);
  const display = { ...context.measure, percent, landmarks: plan.model.landmarks };
  const name = `Version ${number}`;
  const facts = plan.design ? designFacts(plan.design, display) : [];
  return (
    <div className={analysisStyles.version}>
      <section className={styles.figures} aria-label="Figures">
        {runs.length === 0 &&
          pendingRuns.map((run) => (
            <PendingRun key={run.id} place={place} run={run} mayRun={permissions.runVersion} />
          ))}
        {typeof view === "string" ? (
          <Notice>{view}</Notice>
        ) : (
          <Captioned caption={labelInFull(name, label)}>
            <LeadingFigures
              view={view}
              caption={`${labelled(name, label)}. Stored.`}
              onPercentChange={setPercent}
            />
            <FurtherFigures view={view} />
            <EstimationCharts view={view} />
          </Captioned>
        )}
      </section>
      <Stack gap={3}>
        {typeof view !== "string" && (
          <Panel aria-label="Sample size" title="Sample size">
            <p>{savingInWords(view).join(" ")}</p>
          </Panel>
        )}
        <Panel
          aria-label="Settings"
          title="Settings"
          actions={<Threads subject="field" subjectKey="design" name="Design" version={number} />}
        >
          <Facts
            rows={[
              ...facts.map(([term, text]): [string, string] => [term, capitalize(text)]),
              ["Prior", methodInWords(plan.model, display)],
              ["Success rule", successRuleInWords(plan.model.success ?? [], display)],
            ]}
          />
        </Panel>
      </Stack>
    </div>
  );
}

/** A saved version's design, as the server computed it. */
export function VersionDesign({ place, version }: VersionDesignProps) {
  const { number, target, versions, label } = version;
  const subject = subjectOf(version);
  return (
    <>
      <DesignHeader target={target.definition.name} versions={versions} shown={number} subject={subject}>
        <ButtonLink href={versionPath(place, number)}>The version in full</ButtonLink>
      </DesignHeader>
      <LabelBadge label={label} explained />
      {version.isOutdated && (
        <Notice tone="warning">
          The target or a source has changed since. This version keeps what it pinned.
        </Notice>
      )}
      {subject ? (
        <Stored place={place} version={version} />
      ) : (
        <Panel>
          <EmptyState
            title={`Version ${number} has no design`}
            action={<ButtonLink href={designPath(place)}>Open the draft</ButtonLink>}
          >
            A design in the draft is saved with the next version.
          </EmptyState>
        </Panel>
      )}
    </>
  );
}
