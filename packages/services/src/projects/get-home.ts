import { hasWords, pageNumber, pagingOf, rowsOf, searchWords, wordsOf } from "@priorwork/domain/records";
import { z } from "zod";
import { readTurns } from "../discussion/read-turns";
import { readWaiting } from "../review/read-waiting";
import { type AccountScope, query, signedIn } from "../use-case";
import { type Mine, readMine } from "./read-mine";

const PROJECTS_PER_PAGE = 25;
const TASKS_PER_PAGE = 10;

type Figures = { id: string; isUnblinded: boolean; openThreads: number; versions: number };

/** Counted only for the projects on show. */
const readFigures = ({ tx }: AccountScope, ids: string[]) => tx.$queryRaw<Figures[]>`
  SELECT id, EXISTS (SELECT FROM "Unblinding" WHERE "projectId" = p.id) AS "isUnblinded",
    (SELECT count(*)::int FROM "Thread" WHERE "projectId" = p.id AND "resolvedAt" IS NULL) AS "openThreads",
    (SELECT count(*)::int FROM "Version" v JOIN "Target" t ON t.id = v."targetId" WHERE t."projectId" = p.id) AS versions
  FROM unnest(${ids}::text[]) AS p (id)`;

function pageOf<Item>(items: Item[], page: number, size: number) {
  const paging = pagingOf(items.length, page, size);
  const { skip, take } = rowsOf(paging);
  return { paging, shown: items.slice(skip, skip + take) };
}

/** A page each of what waits for me, longest first, and of my projects, in the same few queries however many they are. */
export const getHome = query({
  input: z
    .object({ find: searchWords, page: pageNumber, waitingPage: pageNumber, archivedPage: pageNumber })
    .prefault({}),
  allow: signedIn,
  async run(scope, { find, page, waitingPage, archivedPage }) {
    const mine = await readMine(scope);
    const open = new Map(mine.flatMap((project) => (project.archivedAt ? [] : [[project.id, project]])));
    const roles = new Map([...open].map(([id, { role }]) => [id, role]));
    const tasks = [...(await readWaiting(scope, roles)), ...(await readTurns(scope, roles))];
    const waiting = pageOf(
      tasks.toSorted(
        (a, b) => a.since.getTime() - b.since.getTime() || a.projectId.localeCompare(b.projectId),
      ),
      waitingPage,
      TASKS_PER_PAGE,
    );

    const words = wordsOf(find);
    const matching = mine.filter(({ name, registryNumber }) => hasWords(words, `${name} ${registryNumber}`));
    const projects = pageOf(
      matching.filter(({ archivedAt }) => !archivedAt),
      page,
      PROJECTS_PER_PAGE,
    );
    const archived = pageOf(
      matching.filter(({ archivedAt }) => archivedAt),
      archivedPage,
      PROJECTS_PER_PAGE,
    );
    const figures = await readFigures(
      scope,
      [...projects.shown, ...archived.shown].map(({ id }) => id),
    );
    const withFigures = (project: Mine) =>
      figures.filter(({ id }) => id === project.id).map((counted) => ({ ...project, ...counted }));
    return {
      waiting: waiting.shown.map((task) => ({ ...task, project: open.get(task.projectId)?.name })),
      projects: projects.shown.flatMap(withFigures),
      archived: archived.shown.flatMap(withFigures),
      paging: { waiting: waiting.paging, projects: projects.paging, archived: archived.paging },
    };
  },
});
