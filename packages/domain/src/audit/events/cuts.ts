import { countOf } from "@priorwork/data/steps";
import { z } from "zod";
import { CORRECTION_REASON_LABELS, CORRECTION_REASONS } from "../../records";
import { cut, event, number, target, text } from "../define-event";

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
  event(
    "cut.workDisclosed",
    { ...cut, entries: number, hash: text },
    (e) =>
      `opened the log of the work on “${e.cut}” while it was sealed, which has ${countOf(e.entries, "line")}`,
  ),
  event(
    "outcomes.viewed",
    { ...cut, sealed: z.boolean(), revisions: z.array(number) },
    ({ cut, sealed, revisions }) =>
      `viewed the ${sealed ? "sealed " : ""}${revisions.length > 0 ? "outcomes" : "files"} of “${cut}”` +
      (revisions.some((revision) => revision > 1) ? ` (revision ${revisions.join(", ")})` : ""),
  ),
  event(
    "preview.tried",
    { ...target, ...cut, count: number },
    (e) => `previewed ${countOf(e.count, "new setting")} for “${e.target}” on the outcomes of “${e.cut}”`,
  ),
  event(
    "baseline.passed",
    { ...cut, characteristic: text, hash: text },
    (e) => `passed on the baseline characteristic “${e.characteristic}” from “${e.cut}”`,
  ),
];
