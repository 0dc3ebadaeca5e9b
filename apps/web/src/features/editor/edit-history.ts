import type { DraftFields, DraftPatch } from "@priorwork/domain/plan";

const MOST_STEPS = 200;

type Step = { from: DraftPatch; to: DraftPatch };
export type HistoryState = { canUndo: boolean; canRedo: boolean; refused?: "undo" | "redo" };

const holds = (fields: DraftFields, values: DraftPatch) =>
  Object.entries(values).every(([field, text]) => (fields[field] ?? null) === text);

/** Taking a scenario back would take with it whatever somebody else has typed into it. */
function dropsOthersWork(fields: DraftFields, { from }: Step): boolean {
  return Object.keys(from)
    .filter((field) => /^scenario\.[^.]+\.position$/.test(field) && from[field] === null)
    .map((field) => field.replace(/position$/, ""))
    .some((prefix) => Object.keys(fields).some((field) => field.startsWith(prefix) && !(field in from)));
}

/** One person's edits to fields that others may change too. A step is reversed whole or not at all. */
export class EditHistory {
  state: HistoryState = { canUndo: false, canRedo: false };
  private readonly steps: Record<"undo" | "redo", Step[]> = { undo: [], redo: [] };
  /** The step that further edits of the same fields join. */
  private open?: Step;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly read: () => DraftFields,
    private readonly apply: (patch: DraftPatch) => void,
  ) {}

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Call it just before the patch is applied. */
  record(to: DraftPatch): void {
    const fields = this.read();
    if (holds(fields, to)) return;
    const { open, steps } = this;
    const isRun = open && Object.keys(open.to).join() === Object.keys(to).join() && holds(fields, open.to);
    if (isRun) steps.undo.pop();
    const from = isRun
      ? open.from
      : Object.fromEntries(Object.keys(to).map((field) => [field, fields[field] ?? null]));
    const isBack = Object.keys(to).every((field) => from[field] === to[field]);
    this.open = isBack ? undefined : { from, to };
    if (this.open) steps.undo = [...steps.undo, this.open].slice(-MOST_STEPS);
    steps.redo = [];
    this.publish();
  }

  /** Ends a drag or a run of typing. */
  readonly endStep = (): void => {
    this.open = undefined;
  };

  /** A step whose fields have been changed from elsewhere since is dropped, and nothing changes. */
  move(way: "undo" | "redo"): void {
    this.endStep();
    const step = this.steps[way].pop();
    if (!step) return;
    const fields = this.read();
    if (!holds(fields, step.to) || dropsOthersWork(fields, step)) return this.publish(way);
    this.steps[way === "undo" ? "redo" : "undo"].push({ from: step.to, to: step.from });
    this.apply(step.from);
    this.publish();
  }

  private publish(refused?: HistoryState["refused"]): void {
    this.state = { canUndo: this.steps.undo.length > 0, canRedo: this.steps.redo.length > 0, refused };
    for (const listener of this.listeners) listener();
  }
}
