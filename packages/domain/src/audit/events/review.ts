import { z } from "zod";
import { AUTHENTICATION_METHODS } from "../../accounts";
import { MEANING_DEEDS, SIGNATURE_MEANINGS } from "../../review/signatures";
import { inList } from "../../wording/lists";
import { changes } from "../changes";
import { event, number, target, text } from "../define-event";

const version = { ...target, version: number };
const approval = {
  ...version,
  hash: text,
  approvers: z.array(text),
  amends: number.nullable(),
  reason: text,
};

const named = (e: { version: number; target: string }) => `version ${e.version} of “${e.target}”`;

export const reviewEvents = [
  event("policy.changed", { changes }, () => "changed who must approve a version"),
  event("review.requested", { ...approval, independent: z.boolean() }, (e) =>
    e.independent
      ? `asked ${inList(e.approvers)} to review ${named(e)}`
      : `chose to lock ${named(e)} without independent review`,
  ),
  event(
    "review.ticked",
    { ...version, item: text, hash: text, ticked: z.boolean(), together: z.literal(true).optional() },
    (e) =>
      `marked “${e.item}” as ${e.ticked ? "reviewed" : "not reviewed"} in ${named(e)}${e.together ? ", in one step with other studies" : ""}`,
  ),
  event(
    "signature.added",
    {
      targetId: text.optional(),
      signatureId: text,
      subject: text,
      hash: text,
      meaning: z.enum(SIGNATURE_MEANINGS),
      role: text,
      reason: text,
      hasSeenOutcomes: z.boolean(),
      documentId: text.optional(),
      alone: z.boolean().optional(),
      withdrawsId: text.optional(),
      method: z.enum(AUTHENTICATION_METHODS).optional(),
    },
    (e) => `${MEANING_DEEDS[e.meaning]} ${e.subject}`,
  ),
  event(
    "version.locked",
    { ...approval, independent: z.boolean() },
    (e) => `gave the last approval that ${named(e)} needed, which locked it`,
  ),
  event("version.unlocked", { ...version, reason: text }, (e) => `ended the lock of ${named(e)}`),
  event(
    "version.declaredPlanned",
    { ...version, documentId: text, name: text, hash: text, reason: text },
    (e) => `declared that ${named(e)} was planned in the outside document “${e.name}”`,
  ),
];
