import { ORIGIN_LABELS } from "@priorwork/domain/compare";
import { STATUS_LABELS } from "@priorwork/domain/harmonization";
import { RATIONALE_LABELS, rationalesOf, WEAK_PRIOR_LABELS } from "@priorwork/domain/plan";
import {
  armInWords,
  currentInWords,
  inPercent,
  methodInWords,
  successRuleInWords,
} from "@priorwork/domain/wording";
import type { ReactNode } from "react";
import type { RouterOutputs } from "@/server/router";
import { Disclosure } from "@/ui/disclosure";
import { Facts, Muted } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { Table } from "@/ui/table";
import { Time } from "@/ui/time";
import { discountList } from "@priorwork/stats/schema";
import { ResultSignatures } from "../review/result-signatures";
import type { UnderReview } from "../review/types";
import { rankInWords, TargetFacts } from "../targets/target-facts";
import styles from "./analysis.module.css";
import { RunOnCut } from "./run-on-cut";
import { versionPath } from "./version-list";

type Version = RouterOutputs["analysis"]["version"];
type Run = Version["runs"][number];

const runName = ({ cut }: Run) =>
  cut ? `${cut.name}${cut.superseded ? `, revision ${cut.revision}, since corrected` : ""}` : "Prior only";

export function RunPanel({ place, version, review, run }: UnderReview & { run?: Run }) {
  const { number, runs, runnableCuts, sealedLooks, permissions, context } = version;
  const others = runs.filter((other) => other !== run);
  const links = others.map((other) => (
    <div key={other.id}>
      <Link href={versionPath(place, number, other.id)}>{runName(other)}</Link>
    </div>
  ));
  return (
    <Panel title="Stored run">
      {run && (
        <Facts
          rows={[
            ["Data", runName(run)],
            ["Outcomes", run.current && currentInWords(run.current, context.measure)],
            [
              "Computed",
              <>
                <Time at={run.createdAt} />, for {run.author}
              </>,
            ],
            ["Engine", run.engineVersion],
            ["Result hash", <code key="hash">{run.hash}</code>],
            ["Other runs", links.length > 0 && links],
          ]}
        />
      )}
      {run && <ResultSignatures {...{ place, version, review, run }} />}
      {!run && <Muted>{links.length > 0 ? "Not on these data yet." : "None yet."}</Muted>}
      {!run && links}
      {sealedLooks.map(({ createdAt, author, cutName }) => (
        <Muted key={createdAt.getTime()}>
          {author} ran it on the sealed cut “{cutName}”, <Time at={createdAt} />.
        </Muted>
      ))}
      {permissions.runVersion && runnableCuts.length > 0 && (
        <RunOnCut key={runnableCuts.length} place={place} number={number} cuts={runnableCuts} />
      )}
    </Panel>
  );
}

export function PlanPanel({
  version: { plan, context, hash, target, selectionCriteria },
}: {
  version: Pick<Version, "plan" | "context" | "hash" | "target" | "selectionCriteria">;
}) {
  const { model } = plan;
  const reasons = rationalesOf(plan).map(({ name, text }): [string, ReactNode] => [
    RATIONALE_LABELS[name],
    text || <Badge tone="warning">Needed before review</Badge>,
  ]);
  return (
    <Panel title="What it pins" className={styles.pinned}>
      <Facts
        rows={[
          ["Model", methodInWords(model, inPercent(context.measure))],
          ["Prior's origin", plan.priorOrigin && ORIGIN_LABELS[plan.priorOrigin]],
          ["Elicited", plan.elicited?.map((name) => WEAK_PRIOR_LABELS[name]).join(", ")],
          ...reasons,
          [
            "Success rule",
            model.success ? successRuleInWords(model.success, inPercent(context.measure)) : "None",
          ],
          ["Why borrowing is needed", plan.whyBorrow],
          ["Protocol version", plan.protocolVersion],
          ["Regulatory advice", plan.regulatoryAdvice],
          ["Selection criteria", selectionCriteria],
          ["Version hash", <code key="hash">{hash}</code>],
        ]}
      />
      <Disclosure summary={`Target as it stood (${rankInWords(target.rank).toLowerCase()})`}>
        <TargetFacts target={target.definition} />
      </Disclosure>
    </Panel>
  );
}

export function roleIn({ sourceIds, model: { borrowing } }: Version["plan"], sourceId: string): string {
  const index = sourceIds.indexOf(sourceId);
  if (index < 0) return "Not used";
  const perStudy = discountList(borrowing);
  return perStudy ? `Used at a discount of ${perStudy[index]}` : "Used";
}

export function SourcesPanel({
  version: { sources, plan, context },
}: {
  version: Pick<Version, "sources" | "plan" | "context">;
}) {
  if (sources.length === 0) return null;
  return (
    <Panel title="Sources as they stood" flush>
      <Table label="Pinned sources">
        <thead>
          <tr>
            <th scope="col">Source</th>
            <th scope="col">Use</th>
          </tr>
        </thead>
        <tbody>
          {sources.map(({ id, name, standing, harmonization }) => (
            <tr key={id}>
              <th scope="row">
                {name}
                {harmonization && (
                  <small title={harmonization.hash}>Harmonization {harmonization.hash.slice(0, 12)}</small>
                )}
              </th>
              <td>
                {standing.status === "usable" ? roleIn(plan, id) : STATUS_LABELS[standing.status]}
                <small>
                  {standing.status === "usable"
                    ? armInWords(standing.figures, context.measure)
                    : standing.reason}
                </small>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
