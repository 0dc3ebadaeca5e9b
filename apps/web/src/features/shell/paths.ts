export type TargetPlace = { projectId: string; targetId: string };

export const projectPath = (
  projectId: string,
  page?: "next" | "discussion" | "targets" | "targets/new" | "members" | "audit" | "settings",
) => `/projects/${projectId}${page ? `/${page}` : ""}`;

export const targetPath = ({ projectId, targetId }: TargetPlace, page: string) =>
  `${projectPath(projectId, "targets")}/${targetId}/${page}`;

/** A target's reviews, or one version's, at the element with the id `anchor`. */
export const reviewPath = (place: TargetPlace, number?: number, anchor?: string) =>
  targetPath(place, `review${number ? `/${number}` : ""}${anchor ? `#${anchor}` : ""}`);
