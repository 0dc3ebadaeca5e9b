import { declarePlannedInput, LARGEST_OUTSIDE_PLAN } from "@priorwork/domain/review";
import { checked } from "@/trpc/checked";
import { InputProblems } from "@/trpc/problems";
import type { FormValues } from "@/ui/use-form";
import type { TargetPlace } from "../shell/paths";

export const outsidePlansPath = (projectId: string) => `/api/projects/${projectId}/outside-plans`;

export async function declarePlanned(place: TargetPlace, number: number, values: FormValues, file?: File) {
  const { name, reason } = checked(declarePlannedInput, { ...values, ...place, number });
  if (file && file.size > LARGEST_OUTSIDE_PLAN) {
    throw new InputProblems([{ field: "name", message: "This document is too large." }]);
  }
  const response = await fetch(
    `${outsidePlansPath(place.projectId)}?targetId=${place.targetId}&number=${number}`,
    {
      method: "POST",
      body: file,
      headers: {
        "content-type": "application/octet-stream",
        "x-file-name": encodeURIComponent(name),
        "x-reason": encodeURIComponent(reason),
      },
    },
  );
  if (response.ok) return;
  const { problems, message } = await response.json();
  throw new InputProblems(problems?.length ? problems : [{ field: "", message }]);
}
