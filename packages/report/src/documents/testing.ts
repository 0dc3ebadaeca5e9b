import type { Label, LabelKind } from "@priorwork/domain/labels";
import type { DraftFields, Measure, UsableSource } from "@priorwork/domain/plan";
import { checksFor, targetDefinition } from "@priorwork/domain/records";
import { computeVersion, type RowsFor } from "@priorwork/domain/runs";
import { analysesOf, compileVersion, scenarioAnalysis } from "@priorwork/domain/scenarios";
import { type Arm, type CurrentData, fit } from "@priorwork/stats";
import type { Document } from "../model";
import { typeset } from "../render/typeset";
import type { OnCut, PlanSnapshot, ReportSnapshot, Run, Source, Trial, Version } from "./snapshot";

const AT = "2026-03-02T09:30:00.000Z";
const TRIAL: Trial = {
  name: "Synthetic trial",
  description: "",
  registryNumber: "",
  masking: "doubleBlind",
  firstEnrolment: "2026-04-01",
  databaseLock: null,
};

export type Setting = {
  measure: Measure;
  history: Arm[];
  current: CurrentData;
  records?: UsableSource["records"];
};

function sourceOf(figures: Arm, index: number, { endpoint }: Measure): Source {
  const finding = { verdict: "matches", evidence: "Study report" } as const;
  return {
    id: `source-${index}`,
    name: `Study ${index + 1}`,
    citation: "Synthetic",
    registryNumber: "",
    standing: { status: "usable", figures, decision: "borrow" },
    harmonization: {
      figures,
      harmonizedFigures: figures,
      overallFigures: null,
      steps: [],
      exclusiveAndExhaustive: false,
      findings: Object.fromEntries(checksFor(endpoint).map((check) => [check, finding])),
      window: "Day 30",
      decision: "borrow",
      reason: "The same design",
      targetHash: "target",
      hash: `${index}`,
    },
  };
}

/** A version as the server would save it, with one label throughout. */
export function versionOf(
  { measure, history, records }: Setting,
  fields: DraftFields,
  number = 1,
  kind: LabelKind = "prespecified",
): Version {
  const definition = targetDefinition.parse({
    name: "Outcome",
    population: "Adults",
    outcome: "An outcome",
    cutoff: "Day 30",
    ...measure,
  });
  const sources = history.map((figures, index) => sourceOf(figures, index, measure));
  const usable = sources.flatMap(({ id, name, standing }) =>
    standing.status === "usable"
      ? { id, name, figures: standing.figures, decision: standing.decision, records }
      : [],
  );
  const context = { measure, sources: usable };
  const { plan, problems } = compileVersion(fields, context);
  if (!plan) throw new Error(problems.map(({ field, message }) => `${field}: ${message}`).join(" "));
  const label: Label = { kind, reason: "So the record says.", qualifiers: [] };
  return {
    number,
    hash: String(number).repeat(64),
    note: "",
    reason: "",
    author: "Analyst",
    createdAt: AT,
    target: { rank: 1, substanceHash: "target", definition },
    selectionCriteria: "",
    sources,
    plan,
    context,
    signatures: [],
    labels: {
      label,
      scenarioLabels: Object.fromEntries(analysesOf(plan).map(({ id }) => [id, label])),
      omitted: [],
    },
  };
}

const priorOf = ({ plan, context }: Version) => fit(scenarioAnalysis(plan, context), { curves: true });

export function runOf(
  { plan, context, labels }: Version,
  current: CurrentData,
  revision = 1,
  rowsFor?: RowsFor,
): Run {
  const {
    result,
    summary,
    curves: tippingCurves,
  } = computeVersion({ plan: { ...plan, design: undefined }, context, current, rowsFor }, () => {});
  return {
    hash: "run",
    createdAt: AT,
    revision,
    current,
    result,
    summary,
    tippingCurves,
    labels,
    signatures: [],
  };
}

export function planSnapshot(version: Version): PlanSnapshot {
  const { result: prior, design } = computeVersion(
    { ...version, plan: { ...version.plan, scenarios: [] } },
    () => {},
  );
  return { trial: TRIAL, version, prior, design, amendments: [] };
}

/** Of the last of `versions`, with the first in force. */
export function reportSnapshot(
  versions: [OnCut, ...OnCut[]],
  changes: Partial<ReportSnapshot> = {},
): ReportSnapshot {
  const latest = Math.max(...versions.flatMap(({ runs }) => runs.map(({ revision }) => revision)), 1);
  const revisions = Array.from({ length: latest }, (_, index) => ({
    number: latest - index,
    hash: "cut",
    createdAt: AT,
    cutoffDate: null,
    correction: latest - index > 1 ? ({ reason: "entryError", note: "A death was missed" } as const) : null,
  }));
  return {
    trial: TRIAL,
    cut: { name: "Final", sealed: false, revisions },
    number: versions.at(-1)?.version.number ?? 1,
    inForce: versions[0].version.number,
    prior: priorOf(versions[0].version),
    versions,
    amendments: [],
    timeline: [],
    tries: 0,
    ...changes,
  };
}

/** All that a reader reads outside the charts, in order, with its references resolved. */
export function textOf(document: Document): string {
  const words = (part: unknown): string[] => {
    if (typeof part === "string") return [part];
    if (typeof part !== "object" || part === null) return [];
    const isSaid = (key: string) =>
      !["chart", "target", "kind", "style", "series", "anchor", "href", "number", "tone"].includes(key);
    const said = Object.entries(part).flatMap(([key, value]) => (isSaid(key) ? words(value) : []));
    return Array.isArray(part) && part.some((span) => span?.kind === "text") ? [said.join("")] : said;
  };
  const { front, body } = typeset(document);
  return words([front, body]).join("\n");
}
