import type { Subject } from "@priorwork/domain/discussion";
import type { RouterOutputs } from "@/server/router";

type Shown = RouterOutputs["threads"]["get"];
export type Thread = Shown["thread"];
export type Comment = Thread["comments"][number];
export type Person = Shown["people"][number];

export type About = {
  subject: Subject;
  /** A field of `FIELD_NAMES`, or a source's or scenario's id. */
  subjectKey: string;
  name: string;
  /** The version on show. Left out on a draft. */
  version?: number;
};

/** What the parts of a thread need to show it and add to it. */
export type Setting = {
  projectId: string;
  people: Person[];
  mayComment: boolean;
  version?: number;
  /** Fetches the thread again, where it does not come with the page. */
  reload?: () => Promise<unknown>;
};
