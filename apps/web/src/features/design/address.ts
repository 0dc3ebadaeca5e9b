import { type TargetPlace, targetPath } from "../shell/paths";

/** A version's design, or without one the draft's. */
export const designPath = (place: TargetPlace, version?: number) =>
  targetPath(place, version === undefined ? "design" : `design?version=${version}`);
