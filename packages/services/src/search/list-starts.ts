import { hasWords, inTarget, searchWords, wordsOf } from "@priorwork/domain/records";
import { findTarget } from "../targets/read-targets";
import { member, query } from "../use-case";
import { readReach } from "./reach";

const MOST_LISTED = 20;

/** The targets with the same kind of endpoint whose versions the actor may read, this one first. */
export const listStarts = query({
  input: inTarget.extend({ find: searchWords }),
  allow: member("edit"),
  async run(scope, { projectId, targetId, find }) {
    const { endpoint } = (await findTarget(scope, targetId)).definition;
    const words = wordsOf(find);
    const { targets, isPartial } = await readReach(scope, words, projectId);
    const starts = targets
      .filter((target) => target.endpoint === endpoint && target.versions > 0)
      .filter(({ name, project }) => hasWords(words, `${name} ${project}`))
      .toSorted((a, b) => Number(b.targetId === targetId) - Number(a.targetId === targetId));
    return { starts: starts.slice(0, MOST_LISTED), hasMore: isPartial || starts.length > MOST_LISTED };
  },
});
