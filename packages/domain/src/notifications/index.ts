import { threadPath } from "../discussion";

const ON_VERSION = {
  reviewRequested: (version: string) => `asked you to review ${version}`,
  approved: (version: string) => `approved ${version}`,
  changesRequested: (version: string) => `requested changes to ${version}`,
  signatureWithdrawn: (version: string) => `withdrew a signature from ${version}`,
  locked: (version: string) => `locked ${version} with the last signature that it needed`,
};

const ON_THREAD = {
  mentioned: "mentioned you in a thread",
  threadStarted: "started a thread",
  replied: "replied in a thread",
  threadResolved: "resolved a thread",
  threadReopened: "reopened a thread",
};

const ON_PROJECT = {
  released: "released a data cut",
  unblinded: "unblinded the project",
};

/** All that a notification says. It has no room for text or figures, so it can carry no result. */
export type Notice =
  | { kind: keyof typeof ON_VERSION; targetId: string; version: number }
  | { kind: keyof typeof ON_THREAD; threadId: string }
  | { kind: keyof typeof ON_PROJECT };

/** The rest of a sentence that begins with who did it. */
export function noticeInWords(notice: Notice): string {
  if ("version" in notice) return ON_VERSION[notice.kind](`version ${notice.version}`);
  return "threadId" in notice ? ON_THREAD[notice.kind] : ON_PROJECT[notice.kind];
}

export function noticePath(projectId: string, notice: Notice): string {
  if ("threadId" in notice) return threadPath(projectId, notice.threadId);
  const page = "version" in notice ? `/targets/${notice.targetId}/review/${notice.version}` : "";
  return `/projects/${projectId}${page}`;
}

/** Mail leaves the workspace, so it holds nothing that anybody typed: not even a person's name or the project's. */
export function noticeAsMail(origin: string, projectId: string, notice: Notice) {
  const sentence = `A colleague ${noticeInWords(notice)}`;
  return {
    subject: `Priorwork: ${sentence}`,
    text: [
      `${sentence}. Sign in to see it:`,
      origin + noticePath(projectId, notice),
      "You get this message as a member of a project in Priorwork. Replies are not added to the project.\n",
    ].join("\n\n"),
  };
}
