import { type TargetPlace, targetPath } from "../shell/paths";

export const DRAFT = "draft";

export const sensitivityPath = (place: TargetPlace, version: number | typeof DRAFT, runId?: string) =>
  targetPath(place, `sensitivity?version=${version}${runId ? `&run=${runId}` : ""}`);

/** This page's address with some parameters set, or removed by `null`. */
export function addressWith(changes: Record<string, string | null>): string {
  const parameters = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parameters.delete(name);
    else parameters.set(name, value);
  }
  return `?${parameters}`;
}

/** For a change that needs nothing from the server. */
export const changeAddress = (changes: Record<string, string | null>) =>
  history.replaceState(null, "", addressWith(changes));
