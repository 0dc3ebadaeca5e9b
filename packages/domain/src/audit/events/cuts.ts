import { z } from "zod";
import { CORRECTION_REASON_LABELS, CORRECTION_REASONS } from "../../records";
import { cut, event, number, text } from "../define-event";

export const cutEvents = [
  event(
    "cut.opened",
    { ...cut, sealed: z.boolean() },
    (e) => `began the ${e.sealed ? "sealed " : ""}data cut “${e.cut}”`,
  ),
  event(
    "cut.entered",
    { ...cut, sealed: z.boolean(), hash: text },
    (e) => `entered the ${e.sealed ? "sealed " : ""}data cut “${e.cut}”`,
  ),
  event(
    "cut.corrected",
    { ...cut, revision: number, hash: text, reason: z.enum(CORRECTION_REASONS), note: text },
    (e) => `corrected the data cut “${e.cut}”: ${CORRECTION_REASON_LABELS[e.reason].toLowerCase()}`,
  ),
  event("cut.released", cut, (e) => `released the data cut “${e.cut}”`),
];
