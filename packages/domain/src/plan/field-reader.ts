import { Refusal } from "@priorwork/stats/schema";
import { parseNumber, splitList } from "./parse-number";
import type { DraftFields, FieldProblem } from "./types";

/** A part of an analysis together with the field that it was typed in. */
export class Typed {
  constructor(
    readonly field: string,
    readonly value: unknown,
  ) {}
}

/** Strips the fields from a tree of typed parts, noting the field at each dotted path. */
function untype(node: unknown, path: string[], origins: Map<string, string>): unknown {
  if (node instanceof Typed) {
    origins.set(path.join("."), node.field);
    return untype(node.value, path, origins);
  }
  if (Array.isArray(node)) return node.map((item, index) => untype(item, [...path, String(index)], origins));
  if (typeof node !== "object" || node === null) return node;
  const present = Object.entries(node).filter(([, value]) => value !== undefined);
  return Object.fromEntries(present.map(([key, value]) => [key, untype(value, [...path, key], origins)]));
}

function nearestOrigin(path: string, origins: Map<string, string>): string {
  const field = origins.get(path);
  if (field !== undefined || path === "") return field ?? "";
  return nearestOrigin(path.split(".").slice(0, -1).join("."), origins);
}

/** How many rows a repeated group of fields has. */
export function rowCount(text: string | undefined, least: number, most: number): number {
  const count = Math.trunc(Number(text));
  return count >= least ? Math.min(count, most) : least;
}

export const rowIndexes = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Reads fields into the parts of an analysis, and keeps the first problem of each field. */
export class FieldReader {
  readonly problems: FieldProblem[] = [];

  constructor(readonly fields: DraftFields) {}

  refuse(field: string, message: string): void {
    if (!this.problems.some((problem) => problem.field === field)) this.problems.push({ field, message });
  }

  text(field: string): string {
    return this.fields[field]?.trim() ?? "";
  }

  choice<Option extends string>(field: string, options: readonly Option[]): Option | undefined {
    const chosen = options.find((option) => option === this.text(field));
    if (chosen === undefined) this.refuse(field, "Choose one of the options.");
    return chosen;
  }

  isOn(field: string): boolean {
    return this.choice(field, ["yes", "no"]) === "yes";
  }

  number(field: string, text = this.text(field)): Typed {
    const { value, problem } = parseNumber(text);
    if (problem !== undefined) this.refuse(field, problem);
    return new Typed(field, value);
  }

  optionalNumber(field: string): Typed | undefined {
    return this.text(field) === "" ? undefined : this.number(field);
  }

  numbers(field: string): Typed {
    const entries = splitList(this.text(field)).map((entry) => this.number(field, entry));
    return new Typed(field, entries);
  }

  /** Percentage points typed where a proportion is meant would pass as numbers, and silently decide the trial. */
  checkProportions(field: string): void {
    const tooLarge = splitList(this.text(field)).find((entry) => Math.abs(parseNumber(entry).value ?? 0) > 1);
    if (tooLarge)
      this.refuse(field, `Must be a proportion, where 5 percentage points is 0.05; got ${tooLarge}.`);
  }

  /** The numbers at `prefix.name`, by name. */
  group(prefix: string, names: readonly string[]): Record<string, Typed> {
    return Object.fromEntries(names.map((name) => [name, this.number(`${prefix}.${name}`)]));
  }

  /** Validates a tree of typed parts with `parse`, and puts each refusal at the field that it came from. */
  validate<Valid>(tree: unknown, parse: (input: unknown) => Valid): Valid | undefined {
    const origins = new Map<string, string>();
    try {
      return parse(untype(tree, [], origins));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const { path, message } of error.problems) {
        this.refuse(nearestOrigin(path, origins), inFormWords(message));
      }
      return undefined;
    }
  }
}

/** The engine's message about a figure, for a screen that labels n as participants. */
export const inFormWords = (message: string) =>
  message.replace("at most n,", "at most the number of participants,");
