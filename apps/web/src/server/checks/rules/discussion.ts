import { startThread } from "@priorwork/services";
import { area, MEMBERS, type Name, none, project, SIGNED_IN } from "../area";

const COMMENTERS: Name[] = ["lead", "analyst", "reviewer"];

type Place = { projectId: string; targetId: string };
const target = ({ projectId, targetId }: Place) => ({ projectId, targetId });
const discount = (place: Place) => ({ ...target(place), subject: "field" as const, subjectKey: "discount" });
const thread = ({ projectId, threadId }: { projectId: string; threadId: string }) => ({
  projectId,
  threadId,
});

export const discussion = area({
  add: (scene) => startThread(scene.reviewer, { ...discount(scene), body: "@custodian @viewer Why a half?" }),
  procedures: {
    "projects.home": [SIGNED_IN, none],
    "threads.counts": [MEMBERS, target],
    "threads.on": [MEMBERS, discount],
    "threads.get": [MEMBERS, thread],
    "threads.list": [MEMBERS, project],
    "threads.start": [COMMENTERS, (scene) => ({ ...discount(scene), body: "A question" })],
    "threads.reply": [COMMENTERS, (scene) => ({ ...thread(scene), body: "An answer" })],
    // The comment is the reviewer's own.
    "threads.editComment": [
      ["reviewer"],
      ({ projectId, commentId }) => ({ projectId, commentId, body: "Why not less?" }),
    ],
    "threads.resolve": [COMMENTERS, thread],
    "threads.reopen": [COMMENTERS, thread],
    "notifications.list": [SIGNED_IN, none],
    "notifications.markRead": [SIGNED_IN, () => ({})],
  },
});
