import { usesHistory } from "@priorwork/stats/schema";
import { hasDesign, pointedTo, readDesign } from "../design";
import {
  applyPatch,
  type CompiledDraft,
  compilePlan,
  draftDefaults,
  type DraftFields,
  type DraftPatch,
  FieldReader,
  type Plan,
  type PlanContext,
  type Scenario,
  tickedSources,
} from "../plan";
import { TEXT_LIMITS } from "../records";
import { readChoices } from "./choices";
import { essenceOf } from "./essence";
import {
  addScenario,
  MOST_SCENARIOS,
  NO_BORROWING_ID,
  scenarioField,
  splitDraft,
  type TypedScenario,
} from "./fields";
import { findStandard, type Standard, standardsFor } from "./standard";
import type { DraftScenario } from "./types";

export const PRIMARY_NAME = "Primary analysis";

const NO_BORROWING = {
  id: NO_BORROWING_ID,
  name: "No borrowing",
  rationale: "Shows what the current trial says by itself.",
};

type Label = Pick<Scenario, "id" | "name" | "rationale">;

const tooLong = (field: string, text: string | undefined, most: number) =>
  text && text.length > most
    ? { field, message: `Use at most ${most.toLocaleString("en")} characters.` }
    : undefined;

/** Reads a draft's scenarios in turn, and remembers the analyses and names that are taken. */
class ScenarioReader {
  readonly standards: Standard[];
  private readonly base: DraftFields;
  private readonly context: PlanContext;
  private readonly taken = new Map<string, string>();
  private readonly names = new Set([PRIMARY_NAME.toLowerCase(), NO_BORROWING.name.toLowerCase()]);

  constructor(
    private readonly plan: Plan,
    typed: DraftFields,
    context: PlanContext,
  ) {
    // The default method and the scale of the defaults follow the ticks, which a scenario may change.
    const scaledTo = context.scaledTo ?? tickedSources(typed, context).map(({ figures }) => figures);
    // The prior for the result without borrowing follows the initial prior, which it may change too.
    const held = Object.entries(draftDefaults(typed, context)).filter(([field]) =>
      field.startsWith("noBorrowingPrior."),
    );
    this.base = { ...Object.fromEntries(held), ...typed, method: plan.model.borrowing.method };
    this.context = scaledTo.length > 0 ? { ...context, scaledTo } : context;
    this.standards = standardsFor(plan, context.sources);
    this.taken.set(essenceOf(plan), PRIMARY_NAME);
  }

  private compile(label: Label, overrides: DraftFields) {
    const fields = { ...this.base, ...overrides };
    const { plan, problems } = compilePlan(fields, this.context);
    if (!plan) return { fields, problems };
    const { model, sourceIds, priorOrigin, elicited, rationale } = plan;
    const reader = new FieldReader(overrides);
    const choices = readChoices(
      reader,
      this.context.sources,
      usesHistory(model.borrowing.method) ? sourceIds : [],
    );
    if (reader.problems.length > 0) return { fields, problems: reader.problems };
    const scenario: Scenario = {
      ...label,
      model,
      sourceIds,
      ...(choices.length > 0 && { choices }),
      ...(priorOrigin && { priorOrigin }),
      ...(elicited && { elicited }),
      ...(rationale.similarity && { similarity: rationale.similarity }),
    };
    return { fields, scenario };
  }

  private take(scenario: Scenario): void {
    if (!this.taken.has(essenceOf(scenario))) this.taken.set(essenceOf(scenario), scenario.name);
    this.names.add(scenario.name.toLowerCase());
  }

  /** It starts from the primary's prior for the result without borrowing, so the two always agree. */
  noBorrowing(): DraftScenario {
    const { model, elicited } = this.plan;
    const entry = { ...NO_BORROWING, kind: "fixed", fields: this.base, context: this.context } as const;
    if (model.borrowing.method === "none")
      return { ...entry, lapsed: "The primary analysis itself borrows nothing." };
    const kept = elicited?.filter((name) => name === "treatmentPrior" || name === "noBorrowingPrior") ?? [];
    const scenario: Scenario = {
      ...NO_BORROWING,
      model: {
        ...model,
        borrowing: { method: "none", initial: model.noBorrowingPrior ?? { family: "flat" } },
        ...(model.regression && {
          regression: { ...model.regression, weighting: undefined, historicalArms: "control" },
        }),
      },
      sourceIds: [],
      ...(kept.length > 0 && { elicited: kept }),
    };
    this.take(scenario);
    return { ...entry, scenario };
  }

  /** A standard scenario's overrides for this primary, or why it has none. */
  private derive({ ways, ...label }: Standard): { way: DraftFields; lapsed?: string } {
    let lapsed = "It does not apply to the primary analysis's method and sources.";
    for (const way of ways) {
      const { scenario, problems } = this.compile(label, way);
      const twin = scenario && this.taken.get(essenceOf(scenario));
      if (scenario && !twin) return { way };
      lapsed = twin ? `It would be the same as “${twin}”.` : `The rules forbid it. ${problems?.[0]?.message}`;
    }
    return { way: {}, lapsed };
  }

  /** Two sources may share a name, and then so do the scenarios that leave them out. */
  private nameProblem(name: string, isTyped: boolean) {
    if (name === "") return { field: "name", message: "Give the scenario a name." };
    const isTaken = isTyped && this.names.has(name.toLowerCase());
    return isTaken ? { field: "name", message: "Another scenario has this name." } : undefined;
  }

  read({ id, overrides, ...typed }: TypedScenario): DraftScenario {
    const standard = findStandard(this.standards, id);
    const name = (typed.name ?? standard?.name ?? "").trim();
    const label = { id, name, rationale: (typed.rationale ?? standard?.rationale ?? "").trim() };
    const entry = { ...label, kind: standard ? "standard" : "custom", context: this.context } as const;
    const { way, lapsed } = standard ? this.derive(standard) : { way: {}, lapsed: undefined };
    if (lapsed && Object.keys(overrides).length === 0) return { ...entry, fields: this.base, lapsed };

    const { fields, scenario, problems = [] } = this.compile(label, { ...way, ...overrides });
    const twin = scenario && this.taken.get(essenceOf(scenario));
    const fault =
      tooLong("name", typed.name, TEXT_LIMITS.name) ??
      tooLong("rationale", typed.rationale, TEXT_LIMITS.text) ??
      this.nameProblem(name, typed.name !== undefined) ??
      (twin && { field: "name", message: `This is the same as “${twin}”. Change a setting, or remove it.` });
    if (fault || !scenario) return { ...entry, fields, problems: fault ? [fault, ...problems] : problems };
    this.take(scenario);
    return { ...entry, fields, scenario };
  }
}

function readDraft(fields: DraftFields, context: PlanContext) {
  const { primary, scenarios } = splitDraft(fields);
  const { plan, problems } = compilePlan(primary, context);
  if (!plan) return { problems, entries: [] };
  const reader = new ScenarioReader(plan, primary, context);
  const first = reader.noBorrowing();
  // What somebody typed goes first, so that a standard scenario gives way to it rather than the reverse.
  const isDerived = ({ id, overrides }: TypedScenario) =>
    Object.keys(overrides).length === 0 && findStandard(reader.standards, id) !== undefined;
  const read = new Map(
    scenarios
      .toSorted((a, b) => Number(isDerived(a)) - Number(isDerived(b)))
      .map((typed) => [typed.id, reader.read(typed)]),
  );
  return { plan, reader, entries: [first, ...scenarios.flatMap(({ id }) => read.get(id) ?? [])] };
}

/** A draft's scenarios, valid or not, with no borrowing first. There are none while the primary is invalid. */
export const readScenarios = (fields: DraftFields, context: PlanContext): DraftScenario[] =>
  readDraft(fields, context).entries;

/** The plan that a version pins: the primary analysis with its scenarios and design, or every problem at its field. */
export function compileVersion(fields: DraftFields, context: PlanContext): CompiledDraft {
  if (splitDraft(fields).scenarios.length >= MOST_SCENARIOS) {
    return {
      problems: [{ field: "scenarios", message: `An analysis has at most ${MOST_SCENARIOS} scenarios.` }],
    };
  }
  const { plan, problems, entries } = readDraft(fields, context);
  if (!plan) return { problems };
  const faults = entries.flatMap(({ id, name, problems = [] }) =>
    problems.map(({ field, message }) => ({
      field: scenarioField(id, field),
      message: `${name ? `Scenario “${name.slice(0, TEXT_LIMITS.name)}”` : "A scenario"}: ${message}`,
    })),
  );
  const { design, problems: ofDesign = [] } = hasDesign(fields) ? readDesign(fields, plan, context) : {};
  faults.push(...ofDesign.map(pointedTo));
  if (faults.length > 0) return { problems: faults };
  const scenarios = entries.flatMap(({ scenario }) => scenario ?? []);
  return { plan: { ...plan, scenarios, ...(design && { design }) } };
}

/** Adds the standard scenarios that suit the primary, are allowed, and are not there yet under any name. */
export function addStandardSet(fields: DraftFields, context: PlanContext): DraftPatch {
  const { reader, entries } = readDraft(fields, context);
  const patch: DraftPatch = {};
  let count = entries.length;
  for (const { id } of reader?.standards ?? []) {
    if (count >= MOST_SCENARIOS) break;
    if (
      entries.some((entry) => entry.id === id) ||
      !reader?.read({ id, position: 0, overrides: {} }).scenario
    )
      continue;
    Object.assign(patch, addScenario(applyPatch(fields, patch), id));
    count++;
  }
  return patch;
}
