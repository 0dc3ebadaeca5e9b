import type { DesignOutcome } from "../design";
import { methodFor } from "../methods";
import type { TargetDefinition } from "../records";
import { NO_BORROWING_ID } from "../scenarios";
import { faultsOf, MOST_NAMED } from "./checklist";
import type { Reviewed } from "./items";

/** Something that a reviewer would miss. */
export type Gap = {
  message: string;
  /** Where it is put right: a page of the target, such as "design". */
  page: string;
  /** Whether it keeps the version from being approved. The others are shown to whoever signs. */
  blocks: boolean;
};

type Checked = Reviewed & { target: { definition: TargetDefinition }; selectionCriteria: string };
type Check = [isMissing: boolean, message: string, page: string];

function estimandChecks({ treatment, intercurrentEvents }: TargetDefinition): Check[] {
  return [
    [!treatment, "The target does not say which treatments are compared.", "edit"],
    [!intercurrentEvents, "The target does not say how intercurrent events are handled.", "edit"],
  ];
}

function citationChecks(sources: Checked["sources"]): Check[] {
  const uncited = sources.filter(({ citation, registryNumber }) => !citation && !registryNumber);
  return uncited.length > MOST_NAMED
    ? [[true, `${uncited.length} sources have no citation or registry number.`, "evidence"]]
    : uncited.map(({ id, name }) => [
        true,
        `“${name}” has no citation or registry number.`,
        `evidence/${id}`,
      ]);
}

function evidenceChecks({ sources, plan, selectionCriteria }: Checked): Check[] {
  const ofSources = sources.map(({ id, name, standing }): Check => [
    standing.status === "usable" && plan.sourceIds.length > 0 && !plan.sourceIds.includes(id),
    `“${name}” is usable, but the primary analysis leaves it out and no reason for that is on record.`,
    `evidence/${id}`,
  ]);
  return [
    [
      sources.length > 0 && !selectionCriteria,
      "No criteria for choosing the sources are on record.",
      "evidence",
    ],
    ...ofSources,
    ...citationChecks(sources),
  ];
}

function analysisChecks({ model, scenarios, design, whyBorrow }: Checked["plan"]): Check[] {
  const { borrowing } = model;
  const borrows = borrowing.method !== "none";
  const gaps = methodFor(borrowing.method).gaps?.(borrowing) ?? [];
  return [
    [
      borrows && !whyBorrow,
      "The plan does not say why borrowing is needed.",
      "analysis?open=protocol#protocol",
    ],
    ...gaps.map((message): Check => [true, message, "analysis"]),
    [!model.success, "There is no success rule.", "analysis"],
    [!design, "There is no design, so the type I error and the power are not shown.", "design"],
    [
      borrows && scenarios.every(({ id }) => id === NO_BORROWING_ID),
      "No scenario tries another prior, apart from no borrowing.",
      "sensitivity?version=draft",
    ],
  ];
}

const designChecks = (design: DesignOutcome | undefined): Check[] =>
  design && "reason" in design
    ? [
        [
          true,
          `The design could not be computed, so the type I error and the power are not shown. ${design.reason}`,
          "design",
        ],
      ]
    : [];

/** What a reviewer would miss in a version, with what blocks approval first. `design` is as its run stored it. */
export function gapsOf(version: Checked, design?: DesignOutcome): Gap[] {
  const faults = faultsOf(version, false).map(({ message, sourceId, scenarioId }) => {
    const page = sourceId ? `evidence/${sourceId}` : scenarioId ? "sensitivity?version=draft" : "analysis";
    return { message, page, blocks: true };
  });
  const checks = [
    ...estimandChecks(version.target.definition),
    ...evidenceChecks(version),
    ...analysisChecks(version.plan),
    ...designChecks(design),
  ];
  return [
    ...faults,
    ...checks.flatMap(([isMissing, message, page]) => (isMissing ? { message, page, blocks: false } : [])),
  ];
}
