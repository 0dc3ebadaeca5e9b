import { notFound } from "next/navigation";
import { cache } from "react";
import { orNotFound, serverCaller } from "@/server/pages";
import type { RouterOutputs } from "@/server/router";
import type { TargetPlace } from "./paths";

export type Project = RouterOutputs["projects"]["get"];
export type Target = Project["targets"][number];

export type InProject = { params: Promise<{ projectId: string }> };
export type InTarget<More = unknown> = { params: Promise<TargetPlace & More> };

/** Read once for a request, however many of its layouts and pages ask. */
export const loadProject = cache((projectId: string) =>
  orNotFound(serverCaller().projects.get({ projectId })),
);

export async function loadTarget({ projectId, targetId }: TargetPlace) {
  const project = await loadProject(projectId);
  const target = project.targets.find(({ id }) => id === targetId) ?? notFound();
  return { project, target, place: { projectId, targetId } };
}
