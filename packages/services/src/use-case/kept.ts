import { LRUCache } from "lru-cache";
import type { ProjectScope } from "./guards";

const MOST_PROJECTS = 200;
const MOST_VALUES = 60;

/** By project: what has been read of it since the event with this hash. */
const projects = new LRUCache<string, { mark: string; values: Map<string, unknown> }>({ max: MOST_PROJECTS });

/**
 * Shares a read among a project's queries until its next event that shows on pages. It must give the same to every member
 * who asks by that name, note no view of outcomes, and change only with such an event. Nobody may alter what it gives. A command has no
 * mark, and so always reads afresh.
 */
export async function kept<Value>(
  { projectId, mark }: ProjectScope,
  name: string,
  read: () => Promise<Value>,
): Promise<Value> {
  if (!mark) return read();
  let entry = projects.get(projectId);
  if (entry?.mark !== mark) projects.set(projectId, (entry = { mark, values: new Map() }));
  if (entry.values.has(name)) return entry.values.get(name) as Value;
  const value = await read();
  if (entry.values.size < MOST_VALUES) entry.values.set(name, value);
  return value;
}
