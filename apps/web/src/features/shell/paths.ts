export type TargetPlace = { projectId: string; targetId: string };

export const projectPath = (
  projectId: string,
  page?: "next" | "targets" | "targets/new" | "members" | "audit" | "settings",
) => `/projects/${projectId}${page ? `/${page}` : ""}`;

export const targetPath = ({ projectId, targetId }: TargetPlace, page: string) =>
  `${projectPath(projectId, "targets")}/${targetId}/${page}`;
