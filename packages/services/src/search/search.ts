import {
  hasWords,
  id,
  PROJECT_SCREENS,
  searchWords,
  TARGET_SCREENS,
  wordsOf,
} from "@priorwork/domain/records";
import { z } from "zod";
import { type AccountScope, query, signedIn } from "../use-case";
import { type Reach, readReach } from "./reach";

const MOST_OF_A_KIND = 6;

/** `page` is the rest of the address, within the target if there is one and else within the project. */
type Hit = { title: string; detail: string; projectId: string; targetId?: string; page: string };

/** Words may name where a thing is, as in "alpha design", but at least one must be its own. */
const matches = (words: string[], own: string, around: string) =>
  hasWords(words, `${own} ${around}`) && words.some((word) => hasWords([word], own));

const joined = (...parts: (string | null)[]) => parts.filter(Boolean).join(" · ");

type Row = { place: number; key: string; name: string; remark: string };

/** Each source is looked at under its project's first target. */
async function findSources({ tx }: AccountScope, words: string[], { targets }: Reach): Promise<Hit[]> {
  const firsts = targets.filter(({ projectId }, index) => targets[index - 1]?.projectId !== projectId);
  const rows = await tx.$queryRaw<Row[]>`
    SELECT place::int, s.id AS key, s.name, s."registryNumber" AS remark
    FROM unnest(${firsts.map(({ projectId }) => projectId)}::text[], ${firsts.map(({ project }) => project)}::text[])
      WITH ORDINALITY AS p (id, name, place)
    JOIN "Source" s ON s."projectId" = p.id,
    LATERAL (SELECT lower(concat_ws(' ', s.name, s."registryNumber", s.citation)) AS own OFFSET 0) AS text
    WHERE (
      SELECT bool_and(strpos(own, word) + strpos(lower(p.name), word) > 0) AND bool_or(strpos(own, word) > 0)
      FROM unnest(${words}::text[]) AS word
    )
    ORDER BY place, s."createdAt", s.name LIMIT ${MOST_OF_A_KIND}`;
  return rows.map(({ place, key, name, remark }) => {
    const { projectId, targetId, project } = firsts[place - 1]!;
    return { title: name, detail: joined(project, remark), projectId, targetId, page: `evidence/${key}` };
  });
}

async function findVersions({ tx }: AccountScope, words: string[], { targets }: Reach): Promise<Hit[]> {
  const around = targets.map(({ name, project }) => `${name} ${project}`.toLowerCase());
  const rows = await tx.$queryRaw<Row[]>`
    SELECT place::int, v.number::text AS key, 'Version ' || v.number AS name, left(v.note, 200) AS remark
    FROM unnest(${targets.map(({ targetId }) => targetId)}::text[], ${around}::text[])
      WITH ORDINALITY AS t (id, around, place)
    JOIN "Version" v ON v."targetId" = t.id,
    LATERAL (SELECT lower(concat('version ', v.number, ' v', v.number, ' ', v.note)) AS own OFFSET 0) AS text
    WHERE (
      SELECT bool_and(strpos(own, word) + strpos(around, word) > 0) AND bool_or(strpos(own, word) > 0)
      FROM unnest(${words}::text[]) AS word
    )
    ORDER BY place, ARRAY[v.number::text, 'v' || v.number] && ${words}::text[] DESC, v.number DESC
    LIMIT ${MOST_OF_A_KIND}`;
  return rows.map(({ place, key, name: title, remark }) => {
    const { projectId, targetId, name, project } = targets[place - 1]!;
    return {
      title,
      detail: joined(name, project, remark),
      projectId,
      targetId,
      page: `analysis/versions/${key}`,
    };
  });
}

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

/** Names and notes in the actor's projects, all of which every member may read. No cut, file or result is looked at. */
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
      isPartial: isAsked && reach.isPartial,
    };
  },
});
