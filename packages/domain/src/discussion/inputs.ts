import { z } from "zod";
import { id, inProject, inTarget, requiredText } from "../records";
import { SUBJECTS } from "./subjects";

export const MOST_COMMENTS = 500;

const body = requiredText("Write a comment first.");
/** The version on show. Without one, the comment is on the plan as it stands. */
const version = z.int32().min(1).optional();

export const onSubject = inTarget.extend({ subject: z.enum(SUBJECTS), subjectKey: id });
export const inThread = inProject.extend({ threadId: id });

export const startThreadInput = onSubject.extend({ body, version });
export const replyInput = inThread.extend({ body, version });
/** `commentId` is that of the comment's latest text, so that one edit cannot undo another. */
export const editCommentInput = inProject.extend({ commentId: id, body });
/** `seen` counts the comments on show, so that nobody resolves a thread over one that they have not read. */
export const resolveThreadInput = inThread.extend({ seen: z.int32().min(0).optional() });

export const listThreadsInput = inProject.extend({
  resolved: z.boolean().default(false),
  page: z.int32().min(1).max(100_000).default(1),
});
