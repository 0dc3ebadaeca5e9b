import { z } from "zod";
import { SUBJECTS } from "../../discussion";
import { changes } from "../changes";
import { event, type Payload, target, text } from "../define-event";

const thread = { ...target, threadId: text, subject: z.enum(SUBJECTS), subjectName: text };
const comment = { ...thread, commentId: text, changes };

const on = (place: Payload<typeof thread>) =>
  `on the ${place.subject} “${place.subjectName}” of “${place.target}”`;

export const discussionEvents = [
  event("thread.started", comment, (place) => `started a thread ${on(place)}`),
  event("comment.added", comment, (place) => `replied in a thread ${on(place)}`),
  event("comment.edited", comment, (place) => `edited their comment ${on(place)}`),
  event("thread.resolved", thread, (place) => `resolved a thread ${on(place)}`),
  event("thread.reopened", thread, (place) => `reopened a thread ${on(place)}`),
];
