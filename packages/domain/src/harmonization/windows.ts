import type { FieldProblem } from "../plan/types";
import { isSameWindow, ONE_TIME, readWindow, type Window, windowInWords } from "../records";

/** Why figures over this window cannot serve a target with that cutoff, if they cannot. */
export function otherWindow(window: Window, cutoff: string): string | undefined {
  const wanted = readWindow(cutoff);
  if (wanted && isSameWindow(window, wanted)) return undefined;
  return `The window is ${windowInWords(window)}, but the target's cutoff is ${wanted ? windowInWords(wanted) : cutoff}.`;
}

/** What is wrong with the window that someone has stated for an outcome. */
export function* statedWindowProblems(text: string, cutoff: string, advice: string): Generator<FieldProblem> {
  const window = readWindow(text);
  if (!window) {
    const message = text ? ONE_TIME : "Say when the study assessed this outcome, such as day 30.";
    yield { field: "window", message };
    return;
  }
  const difference = otherWindow(window, cutoff);
  if (difference) yield { field: "window", message: `${difference} ${advice}` };
}
