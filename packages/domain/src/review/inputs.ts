import { z } from "zod";
import { oneTimeCode } from "../records/accounts";
import {
  confirmation,
  id,
  inProject,
  inRun,
  inVersion,
  optionalText,
  projectInput,
  requiredText,
  TEXT_LIMITS,
} from "../records";

export const MOST_APPROVERS = 10;
export const MOST_OUTSIDE_PLANS = 5;
export const LARGEST_OUTSIDE_PLAN = 20_000_000;

const people = z.array(id).max(MOST_APPROVERS, { error: `Choose at most ${MOST_APPROVERS} people.` });
const howMany = { error: `Ask for 1 to ${MOST_APPROVERS} approvals.` };

export const policyInput = inProject.extend({
  approvals: z.int(howMany).min(1, howMany).max(MOST_APPROVERS, howMany),
  /** Those who must be among the approvers of every version. */
  approverIds: people.default([]),
  /** Of the policy that the author had in view, and may replace. */
  seenHash: z.string().max(64).optional(),
});

/** With no approvers, the caller asks to lock the version alone. */
export const requestReviewInput = inVersion.extend({ approverIds: people, reason: optionalText() });

const item = z.object({ key: z.string().max(TEXT_LIMITS.name), hash: id });
export const tickInput = inVersion.extend({ ...item.shape, ticked: z.boolean() });
export const tickTogetherInput = inVersion.extend({
  items: z.array(item).min(1).max(1000),
  ticked: z.boolean(),
});

const noPassword = { error: "Enter your password to sign." };
const password = z.string(noPassword).min(1, noPassword).max(1000, { error: "This is not your password." });

/** A password, or else a visit to the identity provider: whichever the session began with. */
const authenticating = { password: password.optional(), code: oneTimeCode, visitId: id.optional() };

/** `hash` is that of the content that the page showed. */
const signing = { ...authenticating, hash: id };
const attesting = {
  ...signing,
  comment: optionalText(),
  hasSeenOutcomes: z.boolean({ error: "Say whether you have seen any of this trial's outcomes." }),
  confirmUnblinding: confirmation,
};
const decision = z.enum(["approval", "changesRequested"]);

export const signVersionInput = inVersion.extend({ ...attesting, meaning: decision });
/** A signature on what follows from a version, such as a result. */
export const endorsement = { ...attesting, meaning: decision.default("approval") };
export const signRunInput = inRun.extend(endorsement);

export const withdrawInput = inProject.extend({
  signatureId: id,
  ...authenticating,
  reason: requiredText("Say why you withdraw your signature."),
});

export const inRelease = inProject.extend({ cutId: id });
export const releaseInput = inRelease.extend({
  ...signing,
  confirmUnblinding: confirmation,
  confirmNoPlan: confirmation,
});

export const declareUnblindingInput = inProject.extend({
  date: z.iso.date({ error: "Enter the date as YYYY-MM-DD." }),
  /** In UTC. Without one, the whole day counts as unblinded. */
  time: z
    .union([z.iso.time({ precision: -1 }), z.literal("")], {
      error: "Enter the time as HH:MM, or leave it out.",
    })
    .default(""),
  reason: requiredText("Say who saw which outcomes, and where."),
  confirmUnblinding: confirmation,
});

export const createProjectInput = projectInput.safeExtend({ alreadyUnblinded: confirmation });

export const declarePlannedInput = inVersion.extend({
  name: requiredText("Attach the document.", TEXT_LIMITS.name),
  reason: requiredText("Say where the document plans this analysis, and when it was written.", 1000),
});
