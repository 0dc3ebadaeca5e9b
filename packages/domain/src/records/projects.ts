import { z } from "zod";
import { ROLES } from "../access";
import { email } from "./accounts";
import { confirmation, id, inProject, optionalDay, optionalText, requiredText, TEXT_LIMITS } from "./fields";

const MASKINGS = ["doubleBlind", "singleBlind", "openLabel"] as const;
export type Masking = (typeof MASKINGS)[number];
export const MASKING_LABELS: Record<Masking, string> = {
  doubleBlind: "Double-blind",
  singleBlind: "Single-blind",
  openLabel: "Open-label",
};

export const projectInput = z
  .object({
    name: requiredText("Give the project a name.", TEXT_LIMITS.name),
    description: optionalText(),
    registryNumber: optionalText(TEXT_LIMITS.name),
    masking: z.enum(MASKINGS),
    firstEnrolment: optionalDay,
    databaseLock: optionalDay,
  })
  .refine(
    ({ firstEnrolment, databaseLock }) => !firstEnrolment || !databaseLock || firstEnrolment <= databaseLock,
    {
      path: ["databaseLock"],
      error: "The database lock cannot come before the first enrolment.",
    },
  );

export const updateProjectInput = projectInput.safeExtend({
  ...inProject.shape,
  /** The details that the author had in view, and may replace. */
  over: projectInput.optional(),
});
export const selectionCriteriaInput = inProject.extend({
  selectionCriteria: optionalText(),
  /** The criteria that the author had in view, and may replace. */
  over: optionalText(),
});

const roleChoice = { role: z.enum(ROLES), confirmUnblinding: confirmation };
export const inviteMemberInput = inProject.extend({ email, ...roleChoice });
export const changeRoleInput = inProject.extend({ userId: id, ...roleChoice });
