import {
  hasWords,
  id,
  PROJECT_SCREENS,
  searchWords,
  TARGET_SCREENS,
  wordsOf,
} from "@priorwork/domain/records";
import { z } from "zod";
import { query, signedIn } from "../use-case";
import { findSources, findThreads, findVersions } from "./find-records";
import { type Hit, joined, MOST_OF_A_KIND } from "./hit";
import { type Reach, readReach } from "./reach";

/** Words may name where a thing is, as in "alpha design", but at least one must be its own. */
const matches = (words: string[], own: string, around: string) =>
  hasWords(words, `${own} ${around}`) && words.some((word) => hasWords([word], own));

function findScreens(words: string[], { searched, targets }: Reach): Hit[] {
  const screens = searched.flatMap(({ id: projectId, name: project }) => [
    ...targets
      .filter((target) => target.projectId === projectId)
      .flatMap(({ targetId, name }) =>
        Object.entries(TARGET_SCREENS).map(([page, title]) => ({
          title,
          detail: joined(name, project),
          projectId,
          targetId,
          page,
        })),
      ),
    ...PROJECT_SCREENS.map(([page, title]) => ({ title, detail: project, projectId, page })),
  ]);
  return screens.filter(({ title, detail }) => matches(words, title, detail)).slice(0, MOST_OF_A_KIND);
}

/** Names, notes and comments in the actor's projects, all of which every member may read. No cut, file or result is looked at. */
export const search = query({
  input: z.object({ find: searchWords, openProjectId: id.optional() }),
  allow: signedIn,
  async run(scope, { find, openProjectId }) {
    const words = wordsOf(find);
    const reach = await readReach(scope, words, openProjectId);
    const projects: Hit[] = reach.mine
      .filter(({ name, registryNumber }) => hasWords(words, `${name} ${registryNumber}`))
      .slice(0, MOST_OF_A_KIND)
      .map(({ id: projectId, name, registryNumber, archivedAt }) => ({
        title: name,
        detail: joined(registryNumber, archivedAt && "Archived"),
        projectId,
        page: "",
      }));
    const targets: Hit[] = reach.targets
      .filter(({ name, outcome, project }) => matches(words, `${name} ${outcome}`, project))
      .slice(0, MOST_OF_A_KIND)
      .map(({ name, project, projectId, targetId }) => ({
        title: name,
        detail: project,
        projectId,
        targetId,
        page: "analysis",
      }));
    const isAsked = words.length > 0;
    return {
      projects,
      targets,
      screens: findScreens(words, reach),
      sources: isAsked ? await findSources(scope, words, reach) : [],
      versions: isAsked ? await findVersions(scope, words, reach) : [],
      threads: isAsked ? await findThreads(scope, words, reach) : [],
      isPartial: isAsked && reach.isPartial,
    };
  },
});
