import { redirect } from "next/navigation";
import { nextStepLink } from "@/features/projects/next-step";
import type { InProject } from "@/features/shell/load";
import { orNotFound, serverCaller } from "@/server/pages";

/** Leads to wherever the project's next step is taken. */
export default async function NextStep({ params }: InProject) {
  const { projectId } = await params;
  const { nextStep, targets } = await orNotFound(serverCaller().projects.overview({ projectId }));
  redirect(nextStepLink(projectId, nextStep, targets).href);
}
